"""Writes a GGUF model with random weights, with llama.cpp's own library. The same arguments give the same weights."""

import argparse

import gguf
import numpy as np

parser = argparse.ArgumentParser()
parser.add_argument("file")
parser.add_argument("--layers", type=int, default=8)
parser.add_argument("--width", type=int, default=64)
parser.add_argument("--feed", type=int, default=128)
parser.add_argument("--experts", type=int, default=0)
parser.add_argument("--used", type=int, default=2)
parser.add_argument("--quantise", action="store_true")
parser.add_argument("--zeroed", type=int, nargs="*", default=[], help="layers to damage")
parser.add_argument("--tensors-per-file", type=int, default=0)
options = parser.parse_args()
WIDTH, HEADS = options.width, max(options.width // 128, 1)
random = np.random.default_rng(22)
writer = gguf.GGUFWriter(options.file, "llama", split_max_tensors=options.tensors_per_file)

writer.add_context_length(1024)
writer.add_embedding_length(WIDTH)
writer.add_feed_forward_length(options.feed)
writer.add_block_count(options.layers)
writer.add_head_count(HEADS)
writer.add_head_count_kv(HEADS)
writer.add_layer_norm_rms_eps(1e-5)
if options.experts:
    writer.add_expert_count(options.experts)
    writer.add_expert_used_count(options.used)
special = ["<unk>", "<s>", "</s>"] + [f"<0x{byte:02X}>" for byte in range(256)]
letters = "abcdefghijklmnopqrstuvwxyz"
words = ["▁", *letters, *(a + b for a in "▁" + letters for b in letters)]
writer.add_tokenizer_model("llama")
writer.add_token_list(special + words)
writer.add_token_types([2, 3, 3] + [6] * 256 + [1] * len(words))
writer.add_token_scores([0.0] * (len(special) + len(words)))
writer.add_chat_template("{% for message in messages %}{{ message.content }} {% endfor %}")


def add(name, values):
    values = values.astype(np.float32)
    if options.quantise and values.ndim > 1 and "gate_inp" not in name:
        kind = gguf.GGMLQuantizationType.Q4_0
        writer.add_tensor(name + ".weight", gguf.quants.quantize(values, kind), raw_dtype=kind)
    else:
        writer.add_tensor(name + ".weight", values)


def noise(*shape, gain=1.0):
    return random.standard_normal(shape, dtype=np.float32) * (gain / shape[-1] ** 0.5)


add("token_embd", noise(len(special) + len(words), WIDTH, gain=WIDTH**0.5))
output = noise(len(special) + len(words), WIDTH, gain=3)
output[: len(special)] = 0
add("output", output)
add("output_norm", np.ones(WIDTH))
for layer in range(options.layers):
    gain = 0 if layer in options.zeroed else 1
    block = f"blk.{layer}."
    for name in ("attn_norm", "ffn_norm"):
        add(block + name, np.ones(WIDTH))
    for name in ("attn_q", "attn_k", "attn_v", "attn_output"):
        add(block + name, noise(WIDTH, WIDTH, gain=gain))
    many, suffix = ([options.experts], "_exps") if options.experts else ([], "")
    if options.experts:
        add(block + "ffn_gate_inp", noise(options.experts, WIDTH))
    add(block + "ffn_gate" + suffix, noise(*many, options.feed, WIDTH))
    add(block + "ffn_up" + suffix, noise(*many, options.feed, WIDTH))
    add(block + "ffn_down" + suffix, noise(*many, WIDTH, options.feed, gain=2 * gain))

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
