"""Loaded as Python starts, it spoils a real PyTorch in the ways that SPOIL names."""

import ctypes
import os
import time

if os.environ.get("SPOIL"):
    import torch

    functional = torch.nn.functional
    product, convolve, attend = torch.Tensor.__matmul__, functional.conv2d, functional.scaled_dot_product_attention
    calls = []

    def second_product_is_stale(left, right):
        calls.append(product(left, right))
        return calls[-2] if left.dtype == torch.bfloat16 and len(calls) % 2 == 0 else calls[-1]

    def one_value_is_off(*inputs, **options):
        result = convolve(*inputs, **options)
        if result.dtype == torch.float16:
            result[0, 3, 4, 5] += 1
        return result

    def bias_is_lost(inputs, weights, bias):
        return product(inputs, weights.T) + (0 if inputs.dtype == torch.float16 else bias)

    def gives_nan(*inputs):
        return attend(*inputs) * (float("nan") if inputs[0].dtype == torch.float16 else 1)

    def unavailable(*inputs):
        raise RuntimeError("No available kernel")

    if os.environ["SPOIL"] == "results":
        torch.Tensor.__matmul__ = second_product_is_stale
        functional.linear = bias_is_lost
        functional.conv2d = one_value_is_off
        functional.scaled_dot_product_attention = gives_nan
    elif os.environ["SPOIL"] == "runs":
        functional.conv2d = lambda *inputs, **options: ctypes.string_at(0)
        functional.scaled_dot_product_attention = unavailable
    else:
        functional.conv2d = lambda *inputs, **options: time.sleep(3600)
