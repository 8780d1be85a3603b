<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Apps</name>
    <message>
        <source>Checking %1 on %2</source>
        <translation>正在 %2 上检查 %1</translation>
    </message>
    <message>
        <source>Looking for your apps</source>
        <translation>正在查找你的应用</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>Remove your variable %1</source>
        <translation>删除你的变量 %1</translation>
    </message>
    <message>
        <source>Remove %1 for all users</source>
        <translation>删除所有用户的 %1</translation>
    </message>
    <message>
        <source>Edit your Path</source>
        <translation>编辑你的 Path</translation>
    </message>
    <message>
        <source>Edit the Path of all users</source>
        <translation>编辑所有用户的 Path</translation>
    </message>
    <message>
        <source>Set your %1 to %2</source>
        <translation>将你的 %1 设为 %2</translation>
    </message>
    <message>
        <source>Set %1 for all users to %2</source>
        <translation>将所有用户的 %1 设为 %2</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Create the folder %1</source>
        <translation>创建文件夹 %1</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>解锁 %1</translation>
    </message>
    <message>
        <source>Lock %1. Changing ROCm will then need an administrator, until Roll back unlocks it</source>
        <translation>锁定 %1。此后更改 ROCm 需要管理员权限，直到通过“回滚”解锁</translation>
    </message>
    <message>
        <source>Save Tandem&apos;s notes and scripts</source>
        <translation>保存 Tandem 的记录和脚本</translation>
    </message>
    <message>
        <source>Remove some of Tandem&apos;s notes and scripts</source>
        <translation>删除 Tandem 的部分记录和脚本</translation>
    </message>
    <message>
        <source>Change a few Windows settings, for you only</source>
        <translation>更改几项 Windows 设置，仅对你生效</translation>
    </message>
    <message>
        <source>Change a few Windows settings, for all users</source>
        <translation>更改几项 Windows 设置，对所有用户生效</translation>
    </message>
    <message>
        <source>Put your Windows settings back as they were</source>
        <translation>将你的 Windows 设置还原为原样</translation>
    </message>
    <message>
        <source>Take back the notes and scripts that Tandem saved</source>
        <translation>撤销 Tandem 保存的记录和脚本</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>数据复制</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>计算内核</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Memory speed</source>
        <translation>显存速度</translation>
    </message>
    <message>
        <source>FP32 speed</source>
        <translation>FP32 速度</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>同时运行</translation>
    </message>
    <message>
        <source>Between GPUs</source>
        <translation>GPU 间传输</translation>
    </message>
    <message>
        <source>ROCm’s version</source>
        <translation>ROCm 版本</translation>
    </message>
    <message>
        <source>ROCm’s targets</source>
        <translation>ROCm 目标架构</translation>
    </message>
    <message>
        <source>ROCm’s own tests</source>
        <translation>ROCm 自带测试</translation>
    </message>
    <message>
        <source>SDK’s version</source>
        <translation>SDK 版本</translation>
    </message>
    <message>
        <source>SDK’s folder</source>
        <translation>SDK 文件夹</translation>
    </message>
    <message>
        <source>HIP program</source>
        <translation>HIP 程序</translation>
    </message>
    <message>
        <source>PyTorch</source>
        <translation>PyTorch</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation>没有“%1”这个选项。</translation>
    </message>
    <message>
        <source>%1 does not take &quot;%2&quot;.</source>
        <translation>%1 不接受“%2”。</translation>
    </message>
    <message>
        <source>%1 must be followed by: %2</source>
        <translation>%1 后面必须跟：%2</translation>
    </message>
    <message>
        <source>The options could not be read.</source>
        <translation>无法读取选项。</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 不接受 --%2。</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 的值应为 %2，而不是“%3”。</translation>
    </message>
    <message>
        <source>%1 needs --gpu.</source>
        <translation>%1 需要 --gpu。</translation>
    </message>
    <message>
        <source>recover needs either --finish or --undo.</source>
        <translation>recover 需要 --finish 或 --undo 之一。</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 和 --%2 不能同时使用。</translation>
    </message>
    <message>
        <source>There is no check &quot;%1&quot;. The checks are: %2.</source>
        <translation>没有名为“%1”的检查。可用的检查有：%2。</translation>
    </message>
    <message>
        <source>--entry takes a number from the history.</source>
        <translation>--entry 需要历史记录中的一个编号。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有名为“%1”的命令。</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>未指定命令。</translation>
    </message>
    <message>
        <source>Go ahead?</source>
        <translation>要继续吗？</translation>
    </message>
    <message>
        <source>Finish it (f), or undo it (u)?</source>
        <extracomment>f and u are the keys to press, and stay as they are</extracomment>
        <translation>完成它 (f)，还是撤销它 (u)？</translation>
    </message>
    <message>
        <source>Paste the text. Then, on a new line, press %1.</source>
        <extracomment>%1 names keys, such as Ctrl+D</extracomment>
        <translation>请粘贴文本，然后另起一行，按 %1。</translation>
    </message>
    <message>
        <source>There is no finding &quot;%1&quot;.</source>
        <translation>没有名为“%1”的检查结果。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences: the doctor&apos;s verdict, and its cause</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Tandem can do that: tandem-cli diagnose --fix %1</source>
        <translation>Tandem 可以代为处理：tandem-cli diagnose --fix %1</translation>
    </message>
    <message>
        <source>To have Tandem mend it: tandem-cli diagnose --fix %1</source>
        <translation>要让 Tandem 修复，请运行：tandem-cli diagnose --fix %1</translation>
    </message>
    <message>
        <source>build needs a source file, and another file for the program.</source>
        <translation>build 需要一个源文件，以及另一个用于保存程序的文件。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Tandem makes every AMD GPU in this PC work for ROCm, proves it, and can undo it.</source>
        <translation>Tandem 让这台电脑中的每个 AMD GPU 都能用于 ROCm，并加以验证，所做的更改均可撤销。</translation>
    </message>
    <message>
        <source>Usage</source>
        <extracomment>A heading in the help, above the form of a command line</extracomment>
        <translation>用法</translation>
    </message>
    <message>
        <source>Options of every command</source>
        <translation>所有命令通用的选项</translation>
    </message>
    <message>
        <source>See one command&apos;s options and examples</source>
        <translation>查看某个命令的选项和示例</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>退出代码</translation>
    </message>
    <message>
        <source>Actions</source>
        <extracomment>A heading in the help, above the words that may follow a command</extracomment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli --help&quot; to see the options that every command takes.</source>
        <translation>请运行“tandem-cli --help”查看所有命令通用的选项。</translation>
    </message>
    <message>
        <source>To give any other venv this PyTorch yourself:</source>
        <translation>要自行为其他 venv 安装此 PyTorch，请运行：</translation>
    </message>
    <message>
        <source>get takes one of %1, not &quot;%2&quot;.</source>
        <translation>get 的参数应为 %1 之一，而不是“%2”。</translation>
    </message>
    <message>
        <source>This sandbox simulates Ollama, so the server that its OLLAMA_HOST names is not contacted. To reach a real one on this PC, put %1 in the sandbox&apos;s pc.json.</source>
        <translation>此沙盒中的 Ollama 是模拟的，因此不会连接其 OLLAMA_HOST 指定的服务器。要连接这台电脑上真实的 Ollama，请在沙盒的 pc.json 中加入 %1。</translation>
    </message>
    <message>
        <source>Ollama may unload these to make room: %1</source>
        <translation>为腾出空间，Ollama 可能会将这些模型移出显存：%1</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>（未设置）</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>This is a simulated PC. No real GPU or setting is involved.</source>
        <translation>这是一台模拟电脑，不涉及任何真实的 GPU 或设置。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a check, and the sentence that gives its result</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>iGPU</source>
        <translation>iGPU</translation>
    </message>
    <message>
        <source>dGPU</source>
        <translation>dGPU</translation>
    </message>
    <message>
        <source>before:</source>
        <extracomment>The label of a variable&apos;s value before a change</extracomment>
        <translation>更改前：</translation>
    </message>
    <message>
        <source>after:</source>
        <extracomment>The label of a variable&apos;s value after a change</extracomment>
        <translation>更改后：</translation>
    </message>
    <message>
        <source>Tandem will:</source>
        <extracomment>Above a list of changes, each a line of its own</extracomment>
        <translation>Tandem 将：</translation>
    </message>
    <message>
        <source>In a new shell, these commands will change:</source>
        <translation>在新终端中，这些命令将发生变化：</translation>
    </message>
    <message>
        <source>(not found)</source>
        <translation>（未找到）</translation>
    </message>
    <message>
        <source>Windows will ask for administrator rights.</source>
        <translation>Windows 将请求管理员权限。</translation>
    </message>
    <message>
        <source>Tandem has changed nothing on this PC.</source>
        <translation>Tandem 未对这台电脑做任何更改。</translation>
    </message>
    <message>
        <source>(cut off)</source>
        <translation>（已中断）</translation>
    </message>
    <message>
        <source>(undone)</source>
        <translation>（已撤销）</translation>
    </message>
    <message>
        <source>(in force)</source>
        <translation>（生效中）</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>正在取消</translation>
    </message>
    <message>
        <source>Step %1 of 6: %2</source>
        <translation>第 %1 步（共 6 步）：%2</translation>
    </message>
    <message>
        <source>Done. To take Tandem&apos;s changes back, run &quot;tandem-cli rollback&quot;.</source>
        <translation>已完成。要撤销 Tandem 的更改，请运行“tandem-cli rollback”。</translation>
    </message>
    <message>
        <source>Do not ask before changing anything</source>
        <translation>更改前不询问</translation>
    </message>
    <message>
        <source>Print the plan and change nothing</source>
        <translation>只输出计划，不做任何更改</translation>
    </message>
    <message>
        <source>Start at this step</source>
        <translation>从此步骤开始</translation>
    </message>
    <message>
        <source>Run only the last step</source>
        <translation>只运行最后一步</translation>
    </message>
    <message>
        <source>Use exactly these GPUs (remembered)</source>
        <translation>只使用这些 GPU（会被记住）</translation>
    </message>
    <message>
        <source>Install from this index or folder, or one of: %1</source>
        <translation>从此软件源或文件夹安装，也可指定以下之一：%1</translation>
    </message>
    <message>
        <source>Install this version of ROCm, or &quot;newest&quot;</source>
        <translation>安装此版本的 ROCm，或用“newest”表示最新版</translation>
    </message>
    <message>
        <source>Install PyTorch too</source>
        <translation>同时安装 PyTorch</translation>
    </message>
    <message>
        <source>Install PyTorch and triton-windows too</source>
        <translation>同时安装 PyTorch 和 triton-windows</translation>
    </message>
    <message>
        <source>Use this Python for the venv</source>
        <translation>使用此 Python 创建 venv</translation>
    </message>
    <message>
        <source>Rewire for you (the default), or for all users</source>
        <translation>为你自己（默认）或所有用户配置环境</translation>
    </message>
    <message>
        <source>Leave rocm-dual-gpu-kit&apos;s variables as they are</source>
        <translation>保留 rocm-dual-gpu-kit 的变量不变</translation>
    </message>
    <message>
        <source>Write the scripts here (remembered; at first the install folder)</source>
        <translation>将脚本写入此处（会被记住；初始为安装文件夹）</translation>
    </message>
    <message>
        <source>Undo only this entry of the history, and any that built on it</source>
        <translation>只撤销历史记录中的这一条，以及依赖它的条目</translation>
    </message>
    <message>
        <source>Undo the clean-up after rocm-dual-gpu-kit too</source>
        <translation>同时撤销对 rocm-dual-gpu-kit 残留的清理</translation>
    </message>
    <message>
        <source>Carry the run to its end</source>
        <translation>继续完成该操作</translation>
    </message>
    <message>
        <source>Take the run back</source>
        <translation>撤销该操作</translation>
    </message>
    <message>
        <source>Run only these: %1</source>
        <translation>只运行这些检查：%1</translation>
    </message>
    <message>
        <source>Also measure every link</source>
        <translation>同时测量每条链路</translation>
    </message>
    <message>
        <source>Save the result as .html, .csv or .json</source>
        <translation>将结果保存为 .html、.csv 或 .json</translation>
    </message>
    <message>
        <source>Mend the finding that has this id, and check again</source>
        <translation>修复此 ID 对应的问题，然后重新检查</translation>
    </message>
    <message>
        <source>Build the program, and do not run it</source>
        <translation>只生成程序，不运行</translation>
    </message>
    <message>
        <source>Refuse an iGPU</source>
        <translation>不接受集成显卡</translation>
    </message>
    <message>
        <source>Refuse a GPU whose ROCm is not the one in DIR</source>
        <translation>如果 GPU 使用的不是 DIR 中的 ROCm，则不接受</translation>
    </message>
    <message>
        <source>A JSON file, a saved report, or one of: %1</source>
        <translation>JSON 文件、已保存的报告，或以下之一：%1</translation>
    </message>
    <message>
        <source>Also check this package index</source>
        <translation>同时检查此软件源</translation>
    </message>
    <message>
        <source>Save the report as .md or .json</source>
        <translation>将报告保存为 .md 或 .json</translation>
    </message>
    <message>
        <source>Give the built program this name</source>
        <translation>为生成的程序使用此名称</translation>
    </message>
    <message>
        <source>Work on the simulated PC in DIR, not on this one</source>
        <translation>操作 DIR 中的模拟电脑，而不是这台电脑</translation>
    </message>
    <message>
        <source>Print one JSON object; progress goes to standard error</source>
        <translation>输出一个 JSON 对象；进度写入标准错误</translation>
    </message>
    <message>
        <source>Use this language for this run</source>
        <translation>本次运行使用此语言</translation>
    </message>
    <message>
        <source>The install folder (remembered; at first C:\rocm-sdk)</source>
        <translation>安装文件夹（会被记住；初始为 C:\rocm-sdk）</translation>
    </message>
    <message>
        <source>Overrule the recommended layout (remembered)</source>
        <translation>自行指定布局，不采用推荐（会被记住）</translation>
    </message>
    <message>
        <source>Show the help</source>
        <translation>显示帮助</translation>
    </message>
    <message>
        <source>Show Tandem&apos;s version</source>
        <translation>显示 Tandem 的版本</translation>
    </message>
    <message>
        <source>See the plan, and change nothing</source>
        <translation>查看计划，不做任何更改</translation>
    </message>
    <message>
        <source>Set up with PyTorch, without questions</source>
        <translation>连同 PyTorch 一起设置，不再询问</translation>
    </message>
    <message>
        <source>1. Check that this PC is ready</source>
        <translation>1. 检查这台电脑是否就绪</translation>
    </message>
    <message>
        <source>Check Windows, the driver, Python and the free space</source>
        <translation>检查 Windows、驱动程序、Python 和可用空间</translation>
    </message>
    <message>
        <source>Check for another install folder</source>
        <translation>针对另一个安装文件夹进行检查</translation>
    </message>
    <message>
        <source>2. Find the GPUs and recommend a layout</source>
        <translation>2. 查找 GPU 并推荐布局</translation>
    </message>
    <message>
        <source>List this PC&apos;s GPUs</source>
        <translation>列出这台电脑的 GPU</translation>
    </message>
    <message>
        <source>Read the GPUs from a tool&apos;s saved output</source>
        <translation>从已保存的工具输出中读取 GPU</translation>
    </message>
    <message>
        <source>3. Install ROCm, and PyTorch if asked, in a venv</source>
        <translation>3. 在 venv 中安装 ROCm，并按需安装 PyTorch</translation>
    </message>
    <message>
        <source>Install ROCm and PyTorch</source>
        <translation>安装 ROCm 和 PyTorch</translation>
    </message>
    <message>
        <source>Move to the newest ROCm</source>
        <translation>升级到最新的 ROCm</translation>
    </message>
    <message>
        <source>Give another app a PyTorch for these GPUs</source>
        <translation>为其他应用安装适用于这些 GPU 的 PyTorch</translation>
    </message>
    <message>
        <source>4. Make the venv the ROCm of new shells</source>
        <translation>4. 让新终端使用 venv 中的 ROCm</translation>
    </message>
    <message>
        <source>See each variable before and after, and change nothing</source>
        <translation>查看每个变量更改前后的值，不做任何更改</translation>
    </message>
    <message>
        <source>Rewire for all users, with administrator rights</source>
        <translation>以管理员权限为所有用户配置环境</translation>
    </message>
    <message>
        <source>5. Write activate-dgpu and deactivate-dgpu</source>
        <translation>5. 写入 activate-dgpu 和 deactivate-dgpu</translation>
    </message>
    <message>
        <source>Write the scripts that switch a shell to the dGPU and back</source>
        <translation>写入脚本，用于将终端切换到独立显卡或切换回来</translation>
    </message>
    <message>
        <source>Write them in another folder</source>
        <translation>将脚本写入另一个文件夹</translation>
    </message>
    <message>
        <source>6. Prove that each GPU computes right, and measure its speed</source>
        <translation>6. 验证每个 GPU 的计算是否正确，并测量其速度</translation>
    </message>
    <message>
        <source>Run every check on every GPU</source>
        <translation>在每个 GPU 上运行所有检查</translation>
    </message>
    <message>
        <source>Run one check on one GPU</source>
        <translation>在一个 GPU 上运行一项检查</translation>
    </message>
    <message>
        <source>Run a Python script on the dGPU</source>
        <translation>在独立显卡上运行 Python 脚本</translation>
    </message>
    <message>
        <source>Build a HIP file for one GPU, and run it there</source>
        <translation>为一个 GPU 编译 HIP 文件，并在该 GPU 上运行</translation>
    </message>
    <message>
        <source>Build a program, and run it on the dGPU</source>
        <translation>生成程序，并在独立显卡上运行</translation>
    </message>
    <message>
        <source>Only build it, for the iGPU</source>
        <translation>只为集成显卡生成程序，不运行</translation>
    </message>
    <message>
        <source>Print a GPU&apos;s HIP index as it is now</source>
        <translation>输出 GPU 当前的 HIP 编号</translation>
    </message>
    <message>
        <source>Print the number to put in HIP_VISIBLE_DEVICES</source>
        <translation>输出应填入 HIP_VISIBLE_DEVICES 的编号</translation>
    </message>
    <message>
        <source>Show how the GPUs are joined</source>
        <translation>显示 GPU 的连接方式</translation>
    </message>
    <message>
        <source>See which GPUs can reach each other</source>
        <translation>查看哪些 GPU 可以互相访问</translation>
    </message>
    <message>
        <source>Measure the links, and save a web page</source>
        <translation>测量链路，并保存为网页</translation>
    </message>
    <message>
        <source>Run one Ollama model on each GPU</source>
        <translation>在每个 GPU 上各运行一个 Ollama 模型</translation>
    </message>
    <message>
        <source>Keep a model on the iGPU</source>
        <translation>将模型绑定到集成显卡</translation>
    </message>
    <message>
        <source>Show Ollama&apos;s state and its models</source>
        <translation>显示 Ollama 的状态及其模型</translation>
    </message>
    <message>
        <source>Let Ollama use every GPU</source>
        <translation>让 Ollama 使用每个 GPU</translation>
    </message>
    <message>
        <source>Put Ollama&apos;s settings back</source>
        <translation>还原 Ollama 的设置</translation>
    </message>
    <message>
        <source>Keep a model on the GPU that --gpu names</source>
        <translation>将模型绑定到 --gpu 指定的 GPU</translation>
    </message>
    <message>
        <source>Let Ollama choose the model&apos;s GPU again</source>
        <translation>恢复由 Ollama 为模型选择 GPU</translation>
    </message>
    <message>
        <source>Prove that each GPU runs a model</source>
        <translation>验证每个 GPU 都能运行模型</translation>
    </message>
    <message>
        <source>Start Ollama</source>
        <translation>启动 Ollama</translation>
    </message>
    <message>
        <source>Name the cause of a trouble, and the next step</source>
        <translation>指出问题的原因和下一步操作</translation>
    </message>
    <message>
        <source>Look for a cause, and change nothing</source>
        <translation>查找原因，不做任何更改</translation>
    </message>
    <message>
        <source>Mend a trouble that was found</source>
        <translation>修复已发现的问题</translation>
    </message>
    <message>
        <source>Name the causes that a log or an error proves; - is standard input</source>
        <translation>指出日志或错误信息能证实的原因；- 表示标准输入</translation>
    </message>
    <message>
        <source>Explain a saved log</source>
        <translation>解读已保存的日志</translation>
    </message>
    <message>
        <source>Explain text that you paste or pipe in</source>
        <translation>解读粘贴或通过管道传入的文本</translation>
    </message>
    <message>
        <source>Describe this PC for a bug report, without personal data</source>
        <translation>生成这台电脑的说明用于报告问题，不含个人数据</translation>
    </message>
    <message>
        <source>Print Markdown to paste into a bug report</source>
        <translation>输出可粘贴到问题报告中的 Markdown</translation>
    </message>
    <message>
        <source>Save a report from which a sandbox can be made</source>
        <translation>保存可用于创建沙盒的报告</translation>
    </message>
    <message>
        <source>Install with winget: %1</source>
        <translation>用 winget 安装：%1</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Visual C++ Redistributable</source>
        <translation>安装 Microsoft 的 Visual C++ 运行库</translation>
    </message>
    <message>
        <source>Make a simulated PC to try all this on</source>
        <translation>创建一台模拟电脑来试用所有这些功能</translation>
    </message>
    <message>
        <source>Make a simulated PC with two dGPUs</source>
        <translation>创建一台有两个独立显卡的模拟电脑</translation>
    </message>
    <message>
        <source>Set up that simulated PC</source>
        <translation>设置该模拟电脑</translation>
    </message>
    <message>
        <source>List every change that Tandem made</source>
        <translation>列出 Tandem 所做的每项更改</translation>
    </message>
    <message>
        <source>See each change, with its number</source>
        <translation>查看每项更改及其编号</translation>
    </message>
    <message>
        <source>Take back Tandem&apos;s changes; the venv is kept</source>
        <translation>撤销 Tandem 的更改；保留 venv</translation>
    </message>
    <message>
        <source>Restore your settings</source>
        <translation>还原你的设置</translation>
    </message>
    <message>
        <source>Undo entry 3 of the history</source>
        <translation>撤销历史记录中的条目 3</translation>
    </message>
    <message>
        <source>Deal with a run that was cut off</source>
        <translation>处理中断的操作</translation>
    </message>
    <message>
        <source>Show what takes up disk space</source>
        <translation>显示磁盘空间的占用情况</translation>
    </message>
    <message>
        <source>See each folder, with its size</source>
        <translation>查看每个文件夹及其大小</translation>
    </message>
    <message>
        <source>Delete the downloaded files</source>
        <translation>删除已下载的文件</translation>
    </message>
    <message>
        <source>Free the space, without a question</source>
        <translation>释放空间，不再询问</translation>
    </message>
    <message>
        <source>Roll back, and delete what Tandem installed</source>
        <translation>回滚，并删除 Tandem 安装的内容</translation>
    </message>
    <message>
        <source>Remove it all, after a question</source>
        <translation>询问后全部删除</translation>
    </message>
    <message>
        <source>Setting up</source>
        <extracomment>Headings in the list of commands</extracomment>
        <translation>设置</translation>
    </message>
    <message>
        <source>Using the GPUs</source>
        <translation>使用 GPU</translation>
    </message>
    <message>
        <source>Finding trouble</source>
        <translation>查找问题</translation>
    </message>
    <message>
        <source>Undoing and cleaning up</source>
        <translation>撤销和清理</translation>
    </message>
    <message>
        <source>Done, or healthy</source>
        <translation>已完成，或一切正常</translation>
    </message>
    <message>
        <source>A check or step failed</source>
        <translation>某项检查或某个步骤失败</translation>
    </message>
    <message>
        <source>Bad usage or unreadable input</source>
        <translation>用法有误或无法读取输入</translation>
    </message>
    <message>
        <source>Cancelled or declined</source>
        <translation>已取消或已拒绝</translation>
    </message>
    <message>
        <source>Rewire even where that displaces an older HIP SDK</source>
        <translation>即使会取代较旧的 HIP SDK，也配置环境</translation>
    </message>
    <message>
        <source>Stop expecting the GPUs that were set up and are not attached</source>
        <translation>不再等待已设置但未连接的 GPU</translation>
    </message>
    <message>
        <source>Do not ask before replacing a file</source>
        <translation>替换文件前不询问</translation>
    </message>
    <message>
        <source>Start the GPUs&apos; own servers, as at sign-in</source>
        <translation>像登录时一样，启动各 GPU 的专用服务器</translation>
    </message>
    <message>
        <source>Start the GPUs&apos; own servers again when you sign in (remembered; at first yes)</source>
        <translation>登录时重新启动各 GPU 的专用服务器（会被记住；初始为 yes）</translation>
    </message>
    <message>
        <source>(stopped before the end)</source>
        <translation>（未完成即停止）</translation>
    </message>
    <message>
        <source>(done; rollback leaves it)</source>
        <translation>（已完成；回滚不会撤销）</translation>
    </message>
    <message>
        <source>%1 (cannot be undone)</source>
        <extracomment>%1 is a line of a plan, such as &quot;Delete C:<byte value="x0"/>&quot;</extracomment>
        <translation>%1（无法撤销）</translation>
    </message>
    <message>
        <source>(done; the earlier packages are set aside)</source>
        <translation>（已完成；旧版软件包已留存）</translation>
    </message>
    <message>
        <source>(done; the earlier packages can no longer be restored)</source>
        <translation>（已完成；旧版软件包已无法还原）</translation>
    </message>
    <message>
        <source>Delete the earlier versions that are set aside</source>
        <translation>删除留存的旧版本</translation>
    </message>
    <message>
        <source>(not installed)</source>
        <translation>（未安装）</translation>
    </message>
    <message>
        <source>Set aside: ROCm %1, PyTorch %2</source>
        <translation>已留存：ROCm %1，PyTorch %2</translation>
    </message>
    <message>
        <source>Move to a newer ROCm, and go back if it breaks a check</source>
        <translation>更新到较新的 ROCm；如果导致检查失败，则退回旧版</translation>
    </message>
    <message>
        <source>See whether there is a newer release</source>
        <translation>查看是否有新版本</translation>
    </message>
    <message>
        <source>Install it, and compare each GPU before and after</source>
        <translation>安装新版本，并比较每个 GPU 更新前后的表现</translation>
    </message>
    <message>
        <source>Return to the earlier version</source>
        <translation>退回旧版本</translation>
    </message>
    <message>
        <source>Only ask whether there is a newer release</source>
        <translation>仅查询是否有新版本</translation>
    </message>
    <message>
        <source>Return to the version that is set aside</source>
        <translation>退回留存的版本</translation>
    </message>
    <message>
        <source>Show the versions and the stored results; it tests nothing</source>
        <translation>显示版本和已保存的结果，不进行任何测试</translation>
    </message>
    <message>
        <source>See what is installed, and how the last checks ended</source>
        <translation>查看已安装的内容和上次检查的结果</translation>
    </message>
    <message>
        <source>Find your apps, and put each on the right GPU</source>
        <translation>查找你的应用，并让每个应用使用合适的 GPU</translation>
    </message>
    <message>
        <source>List them, each with its id</source>
        <translation>列出各应用及其 ID</translation>
    </message>
    <message>
        <source>Make its shortcut, with an argument of your own</source>
        <translation>为其创建快捷方式，并带上你自己的参数</translation>
    </message>
    <message>
        <source>Say what each app would do, and where it is running</source>
        <translation>说明每个应用启动后会怎样，以及正在哪里运行</translation>
    </message>
    <message>
        <source>Add a folder that has a Python</source>
        <translation>添加含有 Python 的文件夹</translation>
    </message>
    <message>
        <source>Take such a folder off the list</source>
        <translation>将此类文件夹从列表中移除</translation>
    </message>
    <message>
        <source>Test the app&apos;s PyTorch on its GPU</source>
        <translation>在应用的 GPU 上测试其 PyTorch</translation>
    </message>
    <message>
        <source>Give the app a PyTorch for these GPUs</source>
        <translation>为应用安装适用于这些 GPU 的 PyTorch</translation>
    </message>
    <message>
        <source>Make a shortcut that starts it on the GPU that --gpu names</source>
        <translation>创建快捷方式，在 --gpu 指定的 GPU 上启动应用</translation>
    </message>
    <message>
        <source>Remove its shortcuts</source>
        <translation>删除其快捷方式</translation>
    </message>
    <message>
        <source>Start it as its shortcut does</source>
        <translation>以与快捷方式相同的方式启动应用</translation>
    </message>
    <message>
        <source>Put a shortcut on the desktop too</source>
        <translation>同时在桌面上创建快捷方式</translation>
    </message>
    <message>
        <source>Repair even an app that uses ZLUDA</source>
        <translation>即使应用使用 ZLUDA 也进行修复</translation>
    </message>
    <message>
        <source>Repair the app in this folder instead, as apps repair does</source>
        <translation>改为修复此文件夹中的应用，与 apps repair 相同</translation>
    </message>
    <message>
        <source>Start it with these remedies of the doctor&apos;s, or with none</source>
        <translation>启动时采用诊断提供的这些对策，或用 none 表示不采用</translation>
    </message>
    <message>
        <source>Find out by experiment what cures an app</source>
        <translation>通过试验找出应用问题的解决办法</translation>
    </message>
    <message>
        <source>Run this app&apos;s checks, and search for a cure if one fails</source>
        <translation>运行此应用的检查，如有失败则查找解决办法</translation>
    </message>
    <message>
        <source>--port takes a number from 1024 to 65535.</source>
        <translation>--port 只接受 1024 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>%1. It needs about %2.</source>
        <extracomment>%1 says where a model is from, and %2 is a size</extracomment>
        <translation>%1。大约需要 %2。</translation>
    </message>
    <message>
        <source>Run one model on all your GPUs, the fastest way that is right</source>
        <translation>以结果正确且最快的方式，在所有 GPU 上运行一个模型</translation>
    </message>
    <message>
        <source>Download a model from Hugging Face</source>
        <translation>从 Hugging Face 下载模型</translation>
    </message>
    <message>
        <source>Tune it if need be, and serve it</source>
        <translation>必要时先调优，然后提供服务</translation>
    </message>
    <message>
        <source>Say what each model needs, and which GPUs it fits</source>
        <translation>显示每个模型需要多少显存，以及哪些 GPU 能容纳它</translation>
    </message>
    <message>
        <source>Add a GGUF file, without copying it</source>
        <translation>添加 GGUF 文件，但不复制它</translation>
    </message>
    <message>
        <source>Find the fastest way to run it that gives right answers</source>
        <translation>找出回答正确且最快的运行方式</translation>
    </message>
    <message>
        <source>Serve it that way, with OpenAI&apos;s API</source>
        <translation>以该方式通过 OpenAI 的 API 提供服务</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>停止服务</translation>
    </message>
    <message>
        <source>Start the server again if it has ended, as at sign-in</source>
        <translation>如果服务器已退出，则像登录时一样重新启动它</translation>
    </message>
    <message>
        <source>Delete one that Tandem downloaded, or forget one that you added</source>
        <translation>删除 Tandem 下载的模型，或将你添加的模型移出列表</translation>
    </message>
    <message>
        <source>Measure every way that fits, which can take hours</source>
        <translation>测量所有能容纳模型的方式，可能需要数小时</translation>
    </message>
    <message>
        <source>Serve on this port (remembered; at first 11480)</source>
        <translation>在此端口上提供服务（会被记住；初始为 11480）</translation>
    </message>
    <message>
        <source>Start the server again when you sign in (remembered; at first no)</source>
        <translation>登录时重新启动服务器（会被记住；初始为 no）</translation>
    </message>
    <message>
        <source>Download a model from Ollama&apos;s library</source>
        <translation>从 Ollama 的模型库下载模型</translation>
    </message>
    <message>
        <source>Take the GPUs from what hipInfo, rocminfo, dxdiag, Ollama or a like program printed; - is standard input</source>
        <translation>从 hipInfo、rocminfo、dxdiag、Ollama 或类似程序的输出中读取 GPU；- 表示标准输入</translation>
    </message>
    <message>
        <source>Run a program on the GPUs that you name</source>
        <translation>在你指定的 GPU 上运行程序</translation>
    </message>
    <message>
        <source>Give it every GPU</source>
        <translation>让它使用所有 GPU</translation>
    </message>
    <message>
        <source>What you can do now</source>
        <translation>现在你可以做什么</translation>
    </message>
    <message>
        <source>Chat with %1, which Ollama serves at %2.</source>
        <translation>与 %1 聊天，Ollama 在 %2 提供该模型。</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed.</source>
        <translation>
            <numerusform>%n 项检查已通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Do what these goals need, after one question: %1</source>
        <translation>确认一次后，完成这些目标所需的操作：%1</translation>
    </message>
    <message>
        <source>Also test every GPU and link, and add the raw answers</source>
        <translation>同时测试每个 GPU 和每条链路，并附上原始结果</translation>
    </message>
    <message>
        <source>igpu, dgpu, a part of its name, its number, or its PCI address</source>
        <translation>igpu、dgpu、名称的一部分、编号或 PCI 地址</translation>
    </message>
    <message>
        <source>igpu, dgpu, a part of its name, its number, or its PCI address; several with commas between them; or all</source>
        <translation>igpu、dgpu、名称的一部分、编号或 PCI 地址；多个用英文逗号分隔；或用 all 表示全部</translation>
    </message>
    <message>
        <source>Print only what was asked for, warnings and failures</source>
        <translation>只输出所请求的内容、警告和失败信息</translation>
    </message>
    <message>
        <source>Also print every check, and what the programs that Tandem runs print</source>
        <translation>同时输出每项检查，以及 Tandem 所运行程序的输出</translation>
    </message>
    <message>
        <source>Set this PC up for your goals, or else run all six steps</source>
        <translation>按你的目标设置这台电脑，未指定目标则运行全部六个步骤</translation>
    </message>
    <message>
        <source>Get ready to chat with models and to make images</source>
        <translation>为与模型聊天和生成图像做好准备</translation>
    </message>
    <message>
        <source>Run all six steps, with a question before each change</source>
        <translation>运行全部六个步骤，每次更改前先询问</translation>
    </message>
    <message>
        <source>Name the GPU by a part of its name</source>
        <translation>用名称的一部分指定 GPU</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Report from Tandem %1</source>
        <translation>Tandem %1 生成的报告</translation>
    </message>
    <message>
        <source>This is a simulated PC. No real GPU or setting is involved.</source>
        <translation>这是一台模拟电脑，不涉及任何真实的 GPU 或设置。</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>This PC as a sandbox profile</source>
        <translation>这台电脑的沙盒配置文件</translation>
    </message>
    <message>
        <source>The trouble is in a GPU&apos;s connection.</source>
        <translation>问题出在 GPU 的连接上。</translation>
    </message>
    <message>
        <source>The trouble is in the driver.</source>
        <translation>问题出在驱动程序上。</translation>
    </message>
    <message>
        <source>The trouble is in the environment variables.</source>
        <translation>问题出在环境变量上。</translation>
    </message>
    <message>
        <source>The trouble is in Ollama.</source>
        <translation>问题出在 Ollama 上。</translation>
    </message>
    <message>
        <source>Nothing is broken, but something needs your attention.</source>
        <translation>没有故障，但有些情况需要你注意。</translation>
    </message>
    <message>
        <source>This PC is ready for ROCm.</source>
        <translation>这台电脑已可以安装 ROCm。</translation>
    </message>
    <message>
        <source>This PC is healthy.</source>
        <translation>这台电脑一切正常。</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动程序</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Mismatch: no kernels for a GPU</source>
        <translation>不匹配：缺少某个 GPU 的计算内核</translation>
    </message>
    <message>
        <source>Mismatch: no matrix kernels for a GPU</source>
        <translation>不匹配：缺少某个 GPU 的矩阵计算内核</translation>
    </message>
    <message>
        <source>Mismatch: does not suit this ROCm</source>
        <translation>不匹配：不适用于此 ROCm</translation>
    </message>
    <message>
        <source>Mismatch: another runtime is found first</source>
        <translation>不匹配：会先找到另一个运行时</translation>
    </message>
    <message>
        <source>Mismatch: too old for the C++ build tools</source>
        <translation>不匹配：对 C++ 生成工具而言过旧</translation>
    </message>
    <message>
        <source>Mismatch: cannot use these GPUs</source>
        <translation>不匹配：无法使用这些 GPU</translation>
    </message>
    <message>
        <source>Mismatch: too old for unlike GPUs</source>
        <translation>不匹配：版本过旧，不支持混用不同架构的 GPU</translation>
    </message>
    <message>
        <source>Mismatch: not built for ROCm</source>
        <translation>不匹配：不是 ROCm 版</translation>
    </message>
    <message>
        <source>Mismatch: from different builds</source>
        <translation>不匹配：来自不同的构建版本</translation>
    </message>
    <message>
        <source>HIP runtime</source>
        <translation>HIP 运行时</translation>
    </message>
    <message>
        <source>HIP SDK</source>
        <translation>HIP SDK</translation>
    </message>
    <message>
        <source>ROCm in the venv</source>
        <translation>venv 中的 ROCm</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>匹配情况</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>Checking %1 as it starts today</source>
        <translation>正在按目前的启动方式检查 %1</translation>
    </message>
    <message>
        <source>Trying remedies, for %1 minutes at most: run %2</source>
        <translation>正在尝试对策，最多 %1 分钟：第 %2 次运行</translation>
    </message>
    <message>
        <source>Testing with %1</source>
        <translation>正在使用 %1 测试</translation>
    </message>
    <message>
        <source>The trouble is in ROCm or PyTorch.</source>
        <translation>问题出在 ROCm 或 PyTorch。</translation>
    </message>
    <message>
        <source>ROCm and PyTorch</source>
        <translation>ROCm 和 PyTorch</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>It used memory that was not its own.</source>
        <translation>它访问了不属于自己的内存。</translation>
    </message>
    <message>
        <source>It ended itself after an error that it could not handle.</source>
        <translation>它遇到无法处理的错误后自行退出了。</translation>
    </message>
    <message>
        <source>It used an instruction that this processor lacks.</source>
        <translation>它使用了此处理器不支持的指令。</translation>
    </message>
    <message>
        <source>The system ended it, often because memory ran out.</source>
        <translation>系统终止了它，这通常是因为内存耗尽。</translation>
    </message>
    <message>
        <source>A command was not found.</source>
        <translation>找不到某个命令。</translation>
    </message>
    <message>
        <source>A DLL that it needs was not found.</source>
        <translation>找不到它需要的某个 DLL。</translation>
    </message>
    <message>
        <source>A DLL that it needs is of the wrong version.</source>
        <translation>它需要的某个 DLL 版本不对。</translation>
    </message>
    <message>
        <source>A DLL that it needs failed as it started.</source>
        <translation>它需要的某个 DLL 初始化失败。</translation>
    </message>
    <message>
        <source>A DLL that it needs is damaged, or is for 32 bits.</source>
        <translation>它需要的某个 DLL 已损坏，或是 32 位的。</translation>
    </message>
    <message>
        <source>It divided by zero.</source>
        <translation>它执行了除以零的运算。</translation>
    </message>
    <message>
        <source>Its stack overflowed.</source>
        <translation>它发生了栈溢出。</translation>
    </message>
    <message>
        <source>It damaged its own memory.</source>
        <translation>它破坏了自己的内存。</translation>
    </message>
    <message>
        <source>The system had no more memory for it.</source>
        <translation>系统已没有更多内存可供它使用。</translation>
    </message>
    <message>
        <source>It was stopped with Ctrl+C, or its window was closed.</source>
        <translation>它被 Ctrl+C 停止，或其窗口被关闭。</translation>
    </message>
    <message>
        <source>Windows blocked one of its files.</source>
        <translation>Windows 阻止了它的某个文件。</translation>
    </message>
    <message>
        <source>The number was rounded, so this is only the likeliest code.</source>
        <translation>该数字经过了舍入，因此这只是最有可能的代码。</translation>
    </message>
    <message>
        <source>Run the same command in a new venv with Python 3.12, and read its first error.</source>
        <translation>请在使用 Python 3.12 的新 venv 中运行同一命令，并查看第一条错误。</translation>
    </message>
    <message>
        <source>Run rocminfo in WSL. If it lists the GPU, the trouble is in the program&apos;s own packages.</source>
        <translation>请在 WSL 中运行 rocminfo。如果它列出了该 GPU，问题就出在程序自己的软件包上。</translation>
    </message>
    <message>
        <source>Run rocminfo. If it lists the GPU, run the program again with only that GPU visible.</source>
        <translation>请运行 rocminfo。如果它列出了该 GPU，请只让该 GPU 可见，然后重新运行程序。</translation>
    </message>
    <message>
        <source>Have Tandem reproduce it and try remedies: choose “Find a cure” on the Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>让 Tandem 重现问题并尝试对策：请在“应用”页面选择“查找解决办法”，或运行“tandem-cli diagnose --app APP”。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli ollama test&quot;. If that passes, the trouble is in this model or its settings.</source>
        <translation>请运行“tandem-cli ollama test”。如果通过，问题就出在此模型或其设置上。</translation>
    </message>
    <message>
        <source>Load the model with Vulkan, and on one GPU only. If it still fails, the trouble is in the model or its settings.</source>
        <translation>请用 Vulkan 加载模型，并且只使用一个 GPU。如果仍然失败，问题就出在模型或其设置上。</translation>
    </message>
    <message>
        <source>Have Tandem look at this PC: open the Doctor page, or run &quot;tandem-cli diagnose&quot;.</source>
        <translation>让 Tandem 检查这台电脑：请打开“诊断”页面，或运行“tandem-cli diagnose”。</translation>
    </message>
    <message>
        <source>What the text shows</source>
        <translation>从文本中可以看出的信息</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Deciding line</source>
        <translation>关键行</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>退出代码</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Next check</source>
        <translation>下一项检查</translation>
    </message>
    <message>
        <source>It multiplies matrices for ROCm.</source>
        <translation>它为 ROCm 执行矩阵乘法。</translation>
    </message>
    <message>
        <source>It does convolutions for ROCm.</source>
        <translation>它为 ROCm 执行卷积运算。</translation>
    </message>
    <message>
        <source>It does fused attention for PyTorch.</source>
        <translation>它为 PyTorch 执行融合注意力运算。</translation>
    </message>
    <message>
        <source>It compiles kernels for ROCm.</source>
        <translation>它为 ROCm 编译计算内核。</translation>
    </message>
    <message>
        <source>It is the runtime through which programs reach the GPU.</source>
        <translation>它是程序用来访问 GPU 的运行时。</translation>
    </message>
    <message>
        <source>It is one of ROCm&apos;s libraries.</source>
        <translation>它是 ROCm 的一个库。</translation>
    </message>
    <message>
        <source>It is a part of the GPU&apos;s driver.</source>
        <translation>它是 GPU 驱动程序的一部分。</translation>
    </message>
    <message>
        <source>It is a part of PyTorch.</source>
        <translation>它是 PyTorch 的一部分。</translation>
    </message>
    <message>
        <source>It is the engine that runs the model.</source>
        <translation>它是运行模型的引擎。</translation>
    </message>
    <message>
        <source>It is CUDA&apos;s, for which ZLUDA stands in on a Radeon.</source>
        <translation>它属于 CUDA；在 Radeon 上由 ZLUDA 代替 CUDA。</translation>
    </message>
    <message>
        <source>It is Microsoft&apos;s way to the GPU, and does not use ROCm.</source>
        <translation>它是 Microsoft 提供的 GPU 访问方式，不使用 ROCm。</translation>
    </message>
    <message>
        <source>It is Microsoft&apos;s C++ runtime.</source>
        <translation>它是 Microsoft 的 C++ 运行库。</translation>
    </message>
    <message>
        <source>It is a part of the system, which the program called.</source>
        <translation>它是系统的一部分，由该程序调用。</translation>
    </message>
    <message>
        <source>It is Python itself.</source>
        <translation>它就是 Python 本身。</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Run the Install step again.</source>
        <translation>请重新运行“安装”步骤。</translation>
    </message>
    <message>
        <source>In a new shell, %1 is still %2, because the Path of all users comes before yours.</source>
        <extracomment>%1 = program, %2 = file</extracomment>
        <translation>在新终端中，%1 仍是 %2，因为所有用户的 Path 排在你的 Path 之前。</translation>
    </message>
    <message>
        <source>Rewire for all users (--scope machine), which asks for administrator rights.</source>
        <translation>请为所有用户配置环境（--scope machine），这需要管理员权限。</translation>
    </message>
    <message>
        <source>Path will be %1 characters long. Command Prompt ignores one of more than %2, and then finds no commands.</source>
        <extracomment>%1 = number, %2 = limit</extracomment>
        <translation>Path 将长达 %1 个字符。超过 %2 个字符时，命令提示符会忽略它，从而找不到任何命令。</translation>
    </message>
    <message>
        <source>Remove folders that you no longer use from Path first.</source>
        <translation>请先从 Path 中移除不再使用的文件夹。</translation>
    </message>
    <message>
        <source>Path will be %1 characters long. Windows&apos; own editor cannot save one of more than %2.</source>
        <extracomment>%1 = number, %2 = limit</extracomment>
        <translation>Path 将长达 %1 个字符。超过 %2 个字符时，Windows 自带的编辑器无法保存它。</translation>
    </message>
    <message>
        <source>It still works. Remove folders that you no longer use if you want to edit it there.</source>
        <translation>这不影响使用。如果想在该编辑器中修改，请移除不再使用的文件夹。</translation>
    </message>
    <message>
        <source>Path will be %1 characters long. Beyond about %2, Windows may lose entries from it.</source>
        <extracomment>%1 = number, %2 = limit</extracomment>
        <translation>Path 将长达 %1 个字符。超过约 %2 个字符后，Windows 可能会丢失其中的条目。</translation>
    </message>
    <message>
        <source>Remove folders that you no longer use from Path.</source>
        <translation>请从 Path 中移除不再使用的文件夹。</translation>
    </message>
    <message>
        <source>Rewiring would replace your own %1 with one from the venv.</source>
        <extracomment>%1 = program</extracomment>
        <translation>配置环境后，你自己的 %1 会被 venv 中的同名程序取代。</translation>
    </message>
    <message>
        <source>Remove that file from the venv, or choose another install folder.</source>
        <translation>请从 venv 中删除该文件，或选择其他安装文件夹。</translation>
    </message>
    <message>
        <source>%1 is stored as something other than text, so Tandem will not touch it.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 不是以文本形式存储的，因此 Tandem 不会改动它。</translation>
    </message>
    <message>
        <source>Repair or delete that value in the Registry Editor, then try again.</source>
        <translation>请在注册表编辑器中修复或删除该值，然后重试。</translation>
    </message>
    <message>
        <source>%1 would pass Windows&apos; limit of %2 characters.</source>
        <extracomment>%1 = variable, %2 = number</extracomment>
        <translation>%1 将超过 Windows 的 %2 个字符上限。</translation>
    </message>
    <message>
        <source>Remove folders that you no longer use from it.</source>
        <translation>请从中移除不再使用的文件夹。</translation>
    </message>
    <message>
        <source>Administrator rights were not given, so no variable was changed.</source>
        <translation>未获得管理员权限，因此没有更改任何变量。</translation>
    </message>
    <message>
        <source>Try again and choose Yes, or leave the settings of all users alone.</source>
        <translation>请重试并选择“是”，或者不更改所有用户的设置。</translation>
    </message>
    <message>
        <source>The change for all users did not succeed.</source>
        <translation>针对所有用户的更改未成功。</translation>
    </message>
    <message>
        <source>Try again. If it keeps failing, rewire for yourself only.</source>
        <translation>请重试。如果仍然失败，请只为你自己配置环境。</translation>
    </message>
    <message>
        <source>Tandem will not make this change with administrator rights.</source>
        <translation>Tandem 不会以管理员权限进行此更改。</translation>
    </message>
    <message>
        <source>Rewire for yourself only.</source>
        <translation>请只为你自己配置环境。</translation>
    </message>
    <message>
        <source>%1 stays locked, because its venv is gone and it holds files that are not Tandem&apos;s.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 仍保持锁定，因为其 venv 已不存在，且其中有不属于 Tandem 的文件。</translation>
    </message>
    <message>
        <source>Move those files away, as an administrator, then roll back again.</source>
        <translation>请以管理员身份移走这些文件，然后再次回滚。</translation>
    </message>
    <message>
        <source>Any user can change %1, so it must not be given to all users.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>任何用户都能更改 %1，因此不能将它提供给所有用户。</translation>
    </message>
    <message>
        <source>Locking %1 would not protect it, because any user can replace a folder above it.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>锁定 %1 起不到保护作用，因为任何用户都能替换它的上级文件夹。</translation>
    </message>
    <message>
        <source>Install in a folder directly under a drive, such as C:\rocm-sdk, or rewire for yourself only.</source>
        <translation>请安装到驱动器根目录下的文件夹（如 C:\rocm-sdk），或只为你自己配置环境。</translation>
    </message>
    <message>
        <source>%1 must be locked to serve all users, but it also holds files that are not ROCm&apos;s.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 必须锁定才能供所有用户使用，但其中还有不属于 ROCm 的文件。</translation>
    </message>
    <message>
        <source>Move those files elsewhere, or rewire for yourself only.</source>
        <translation>请将这些文件移到别处，或只为你自己配置环境。</translation>
    </message>
    <message>
        <source>%1 stays locked, because the Path of all users still has an entry in it that is not Tandem&apos;s.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 仍保持锁定，因为所有用户的 Path 中还有一个指向其内部的条目，且不是 Tandem 添加的。</translation>
    </message>
    <message>
        <source>Remove that entry, then roll back again.</source>
        <translation>请移除该条目，然后再次回滚。</translation>
    </message>
    <message>
        <source>The backup %1 of rocm-dual-gpu-kit cannot be read, so it will not be used.</source>
        <extracomment>%1 = file</extracomment>
        <translation>无法读取 rocm-dual-gpu-kit 的备份 %1，因此不会使用它。</translation>
    </message>
    <message>
        <source>The backup of rocm-dual-gpu-kit lists folders that the Path of all users no longer has. They will not be put back, as they may have been removed on purpose.</source>
        <translation>rocm-dual-gpu-kit 的备份中有一些文件夹已不在所有用户的 Path 中。它们可能是有意移除的，因此不会还原。</translation>
    </message>
    <message>
        <source>If you miss any of them, add it in Windows&apos; Environment Variables.</source>
        <translation>如果需要其中某个文件夹，请在 Windows 的“环境变量”中添加。</translation>
    </message>
    <message>
        <source>%1 was in the lost Path, but any user can change that folder, so it goes into your own Path instead.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 原本在丢失的 Path 中，但任何用户都能更改该文件夹，因此改为加入你自己的 Path。</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit&apos;s variables are left as they are, and may get in the way.</source>
        <translation>rocm-dual-gpu-kit 的变量保持不变，可能会造成干扰。</translation>
    </message>
    <message>
        <source>To have them cleaned up, rewire with the clean-up turned on.</source>
        <translation>要清理这些变量，请在配置环境时启用清理选项。</translation>
    </message>
    <message>
        <source>The repairs to the settings of all users stay, because undoing them would damage Windows&apos; Path again.</source>
        <translation>对所有用户设置的修复将保留，因为撤销会再次损坏 Windows 的 Path。</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit&apos;s variables are still there, and may get in the way. They cannot be cleaned up while Tandem&apos;s rewire is in force.</source>
        <translation>rocm-dual-gpu-kit 的变量仍然存在，可能会造成干扰。Tandem 的环境配置生效期间，无法清理这些变量。</translation>
    </message>
    <message>
        <source>Roll back first, and then rewire with the clean-up turned on.</source>
        <translation>请先回滚，然后启用清理选项并重新配置环境。</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit erased the Path of all users, and there is no usable backup. Windows&apos; own folders will be put back.</source>
        <translation>rocm-dual-gpu-kit 清空了所有用户的 Path，且没有可用的备份。将还原 Windows 自带的文件夹。</translation>
    </message>
    <message>
        <source>Programs that had added themselves to Path will need reinstalling or adding again.</source>
        <translation>曾将自身加入 Path 的程序需要重新安装或重新添加。</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit erased the Path of all users. It will be restored from the kit&apos;s backup.</source>
        <translation>rocm-dual-gpu-kit 清空了所有用户的 Path。将从该工具包的备份中还原。</translation>
    </message>
    <message>
        <source>Check that you know each folder in the new Path.</source>
        <translation>请确认新 Path 中的每个文件夹你都认识。</translation>
    </message>
    <message>
        <source>The clean-up after rocm-dual-gpu-kit stays, so the PC is as it was before the kit. History can undo it.</source>
        <translation>对 rocm-dual-gpu-kit 残留的清理将保留，因此电脑处于使用该工具包之前的状态。可在“历史记录”中撤销此清理。</translation>
    </message>
    <message>
        <source>Another Tandem is changing this PC right now.</source>
        <translation>另一个 Tandem 正在更改这台电脑。</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>请等它完成后重试。</translation>
    </message>
    <message>
        <source>What this step had begun was taken back.</source>
        <translation>已撤销此步骤中途所做的全部更改。</translation>
    </message>
    <message>
        <source>%1 has been changed since Tandem wrote it, so it is left as it is.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 在 Tandem 写入后被更改过，因此保持不变。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli history&quot; to see the entries.</source>
        <translation>请运行“tandem-cli history”查看条目。</translation>
    </message>
    <message>
        <source>Tandem&apos;s record of its changes, %1, is damaged at line %2. Nothing will be changed while it is there.</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>Tandem 的更改记录 %1 第 %2 行已损坏。在处理好该文件之前，Tandem 不会做任何更改。</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it away and keep it: it holds your earlier settings as readable text.</source>
        <translation>请从备份还原该文件，或将它移到别处保存：其中记有你以前的设置，可直接打开查看。</translation>
    </message>
    <message>
        <source>Tandem&apos;s record of its changes, %1, was written by a newer Tandem.</source>
        <extracomment>%1 = file</extracomment>
        <translation>Tandem 的更改记录 %1 是由更新版本的 Tandem 写入的。</translation>
    </message>
    <message>
        <source>Update Tandem. The file has not been changed.</source>
        <translation>请更新 Tandem。该文件未被更改。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的内容。</translation>
    </message>
    <message>
        <source>The run that was cut off is now finished.</source>
        <translation>中断的操作现已完成。</translation>
    </message>
    <message>
        <source>The run that was cut off cannot be finished, because %1 is gone.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>无法完成中断的操作，因为 %1 已不存在。</translation>
    </message>
    <message>
        <source>Undo it instead: open Tandem, or run &quot;tandem-cli recover --undo&quot;.</source>
        <translation>请改为撤销该操作：打开 Tandem，或运行“tandem-cli recover --undo”。</translation>
    </message>
    <message>
        <source>An earlier run was cut off before it finished.</source>
        <translation>之前的一次操作在完成前中断了。</translation>
    </message>
    <message>
        <source>Finish it or undo it: open Tandem, or run &quot;tandem-cli recover --finish&quot; or &quot;tandem-cli recover --undo&quot;.</source>
        <translation>请完成或撤销该操作：打开 Tandem，或运行“tandem-cli recover --finish”或“tandem-cli recover --undo”。</translation>
    </message>
    <message>
        <source>Someone else has changed %1 in the meantime, so it is left as it is.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 在此期间已被其他人或程序更改，因此保持不变。</translation>
    </message>
    <message>
        <source>%1 is attached.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 已连接。</translation>
    </message>
    <message>
        <source>Windows keeps a second, old entry for %1, from another port or slot.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Windows 还保留着 %1 的一个旧条目，来自另一个端口或插槽。</translation>
    </message>
    <message>
        <source>That is usually harmless. If the card&apos;s driver misbehaves, choose View and Show hidden devices in Device Manager, and uninstall the greyed entry.</source>
        <translation>这通常没有影响。如果显卡驱动程序出现异常，请在设备管理器中选择“查看”&gt;“显示隐藏的设备”，然后卸载灰色的条目。</translation>
    </message>
    <message>
        <source>Windows remembers %1, which is not attached now.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Windows 中有 %1 的记录，但它当前未连接。</translation>
    </message>
    <message>
        <source>If it should be, check its power and cable, and restart the PC with it attached. If it is gone for good, choose View and Show hidden devices in Device Manager, and uninstall the greyed entry.</source>
        <translation>如果它本应已连接，请检查其电源和线缆，连接好后重启电脑。如果不再使用，请在设备管理器中选择“查看”&gt;“显示隐藏的设备”，然后卸载灰色的条目。</translation>
    </message>
    <message>
        <source>%1 is joined by only %2 of its %3 PCIe lanes.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>%1 有 %3 条 PCIe 通道，但只连通了 %2 条。</translation>
    </message>
    <message>
        <source>That is normal in a small slot, and slows only the loading of data. Otherwise reseat the card, and check any riser or dock cable.</source>
        <translation>如果插槽的通道较少，这属于正常现象，只会减慢数据加载。否则请重新插好显卡，并检查延长线或扩展坞线缆。</translation>
    </message>
    <message>
        <source>The driver of %1 is older than ROCm %2 asks for.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1 的驱动程序低于 ROCm %2 要求的版本。</translation>
    </message>
    <message>
        <source>Install Adrenalin %3 or later from %4 and restart the PC.</source>
        <extracomment>%3 = release, %4 = link</extracomment>
        <translation>请从 %4 安装 Adrenalin %3 或更高版本，然后重启电脑。</translation>
    </message>
    <message>
        <source>%1 has Adrenalin %2, on which some ROCm programs are reported to hang or fail.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1 使用的是 Adrenalin %2，据报告，某些 ROCm 程序在此版本上会停止响应或失败。</translation>
    </message>
    <message>
        <source>Install a newer driver from %3 and restart the PC.</source>
        <extracomment>%3 = link</extracomment>
        <translation>请从 %3 安装更新的驱动程序，然后重启电脑。</translation>
    </message>
    <message>
        <source>The driver of %1 is too old to bring %2, which programs built for this ROCm need.</source>
        <extracomment>%1 = GPU, %2 = file</extracomment>
        <translation>%1 的驱动程序过旧，不含 %2，而为此 ROCm 生成的程序需要它。</translation>
    </message>
    <message>
        <source>The amdgpu driver is not running %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 未由 amdgpu 驱动程序驱动。</translation>
    </message>
    <message>
        <source>Load it with &quot;sudo modprobe amdgpu&quot;. If that fails, update the kernel and its firmware package.</source>
        <translation>请用“sudo modprobe amdgpu”加载该驱动程序。如果失败，请更新 Linux 内核及其固件包。</translation>
    </message>
    <message>
        <source>Windows offers this WSL no GPU.</source>
        <translation>Windows 没有向此 WSL 提供 GPU。</translation>
    </message>
    <message>
        <source>Install AMD&apos;s driver in Windows, run &quot;wsl --update&quot;, and make sure that this distribution runs as WSL 2.</source>
        <translation>请在 Windows 中安装 AMD 驱动程序，运行“wsl --update”，并确保此发行版以 WSL 2 运行。</translation>
    </message>
    <message>
        <source>You may not open %1, through which ROCm reaches a GPU.</source>
        <extracomment>%1 = file</extracomment>
        <translation>你无权打开 %1，而 ROCm 要通过它访问 GPU。</translation>
    </message>
    <message>
        <source>Add yourself to the groups render and video, and log in again.</source>
        <translation>请将自己加入 render 和 video 组，然后重新登录。</translation>
    </message>
    <message>
        <source>%1 is not there, and ROCm reaches a GPU through it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 不存在，而 ROCm 要通过它访问 GPU。</translation>
    </message>
    <message>
        <source>In a container, pass in /dev/kfd and /dev/dri. Otherwise update the kernel.</source>
        <translation>如果是在容器中，请传入 /dev/kfd 和 /dev/dri。否则请更新 Linux 内核。</translation>
    </message>
    <message>
        <source>A GPU stopped answering, and Windows reset its driver. Resets in the last %2 days: %1.</source>
        <extracomment>%1 = number, %2 = days</extracomment>
        <translation>有 GPU 曾停止响应，Windows 重置了其驱动程序。过去 %2 天内的重置次数：%1。</translation>
    </message>
    <message>
        <source>Undo any overclock, try smaller batches, and update the AMD driver. Windows allows a piece of GPU work %3 s; for long ones, AMD advises raising TdrDelay.</source>
        <extracomment>%3 = seconds</extracomment>
        <translation>请取消所有超频，尝试减小批大小，并更新 AMD 驱动程序。Windows 允许单个 GPU 任务运行 %3 秒；对于耗时较长的任务，AMD 建议调高 TdrDelay。</translation>
    </message>
    <message>
        <source>A GPU stopped answering, and the kernel reset it. Resets since start-up: %1.</source>
        <extracomment>%1 = number</extracomment>
        <translation>有 GPU 曾停止响应，Linux 内核重置了它。开机以来的重置次数：%1。</translation>
    </message>
    <message>
        <source>Undo any overclock, try smaller batches, and update the kernel and its firmware package.</source>
        <translation>请取消所有超频，尝试减小批大小，并更新 Linux 内核及其固件包。</translation>
    </message>
    <message>
        <source>The system&apos;s log shows no recent GPU reset.</source>
        <translation>系统日志显示近期没有发生 GPU 重置。</translation>
    </message>
    <message>
        <source>The system&apos;s log could not be read, so GPU resets are not known.</source>
        <translation>无法读取系统日志，因此无法得知是否发生过 GPU 重置。</translation>
    </message>
    <message>
        <source>%1 has %2 of the memory, which leaves the system only %3. Large models are loaded through that rest, and may not fit.</source>
        <extracomment>%1 = GPU, %2 = size, %3 = other size</extracomment>
        <translation>%1 分得了 %2 内存，只给系统留下 %3。大模型要经由剩余的这部分内存加载，可能放不下。</translation>
    </message>
    <message>
        <source>Split the memory evenly, under Variable Graphics Memory in AMD Software or in the firmware.</source>
        <translation>请在 AMD Software 的“可变显存”或固件 (BIOS) 中平均分配内存。</translation>
    </message>
    <message>
        <source>%1 has only %2 of memory of its own, and some programs reject such a GPU.</source>
        <extracomment>%1 = GPU, %2 = size</extracomment>
        <translation>%1 只有 %2 专用显存，某些程序会拒绝使用这样的 GPU。</translation>
    </message>
    <message>
        <source>Give it more, under Variable Graphics Memory in AMD Software or in the firmware.</source>
        <translation>请在 AMD Software 的“可变显存”或固件 (BIOS) 中为它分配更多显存。</translation>
    </message>
    <message>
        <source>HIP finds no GPU in this WSL.</source>
        <translation>HIP 在此 WSL 中找不到 GPU。</translation>
    </message>
    <message>
        <source>Install AMD&apos;s librocdxg and a Windows driver that supports it. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1.</source>
        <translation>请安装 AMD 的 librocdxg 以及支持它的 Windows 驱动程序。如果 ROCm 低于 7.13，还需设置 HSA_ENABLE_DXG_DETECTION=1。</translation>
    </message>
    <message>
        <source>Smart App Control or a company policy blocked %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>智能应用控制或公司策略阻止了 %1。</translation>
    </message>
    <message>
        <source>Look in Windows Security, under App &amp; browser control, or ask your administrator. Turning it off lowers the PC&apos;s protection, so Tandem leaves the choice to you.</source>
        <translation>请查看 Windows 安全中心的“应用和浏览器控制”，或咨询管理员。关闭该功能会降低电脑的防护能力，因此 Tandem 交由你决定。</translation>
    </message>
    <message>
        <source>The installed PyTorch has no kernels for %1 (%2).</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>已安装的 PyTorch 没有适用于 %1（%2）的计算内核。</translation>
    </message>
    <message>
        <source>Run the Install step with PyTorch ticked, or &quot;tandem-cli install --torch&quot;.</source>
        <translation>请勾选 PyTorch 并运行“安装”步骤，或运行“tandem-cli install --torch”。</translation>
    </message>
    <message>
        <source>The matrix library of %3 has no kernels for %1 (%2).</source>
        <extracomment>%1 = GPU, %2 = target, %3 = ROCm stack</extracomment>
        <translation>%3 的矩阵库没有适用于 %1（%2）的计算内核。</translation>
    </message>
    <message>
        <source>Use a ROCm release that supports this GPU. On Windows, the unified layout installs one.</source>
        <translation>请使用支持此 GPU 的 ROCm 版本。在 Windows 上，统一式布局会安装这样的版本。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ headers are not installed. Compiling HIP code needs them, and so do some models, which compile kernels as they run.</source>
        <translation>未安装 Microsoft 的 C++ 头文件。编译 HIP 代码需要它们，某些在运行过程中编译计算内核的模型也需要。</translation>
    </message>
    <message>
        <source>Install Visual Studio Build Tools with &quot;Desktop development with C++&quot;.</source>
        <translation>请安装 Visual Studio 生成工具，并勾选“使用 C++ 的桌面开发”。</translation>
    </message>
    <message>
        <source>The newest GCC, version %1, has no C++ headers, so ROCm&apos;s compiler finds none.</source>
        <extracomment>%1 = version</extracomment>
        <translation>最新的 GCC（版本 %1）没有 C++ 头文件，因此 ROCm 的编译器找不到头文件。</translation>
    </message>
    <message>
        <source>Install that version&apos;s C++ library, such as the package libstdc++-%1-dev.</source>
        <extracomment>%1 = version</extracomment>
        <translation>请安装该版本的 C++ 库，例如软件包 libstdc++-%1-dev。</translation>
    </message>
    <message>
        <source>%1 has only %2 free, and pip unpacks its downloads there.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>%1 只有 %2 可用空间，而 pip 要在那里解压下载的文件。</translation>
    </message>
    <message>
        <source>Free some space, or move TEMP and PIP_CACHE_DIR to another drive.</source>
        <translation>请释放一些空间，或将 TEMP 和 PIP_CACHE_DIR 移到其他驱动器。</translation>
    </message>
    <message>
        <source>Copies between the GPUs were not tried, because a GPU&apos;s memory is full.</source>
        <translation>未尝试在 GPU 之间复制数据，因为有 GPU 的显存已满。</translation>
    </message>
    <message>
        <source>%1 needs %2, which Windows cannot find.</source>
        <extracomment>%1 = file, %2 = DLL</extracomment>
        <translation>%1 需要 %2，但 Windows 找不到。</translation>
    </message>
    <message>
        <source>Install the latest Visual C++ Redistributable. If that does not help, reinstall %3.</source>
        <extracomment>%3 = ROCm stack</extracomment>
        <translation>请安装最新的 Visual C++ 运行库。如果无效，请重新安装 %3。</translation>
    </message>
    <message>
        <source>PyTorch cannot load, because a DLL that it needs is missing.</source>
        <translation>PyTorch 无法加载，因为缺少它所需的 DLL。</translation>
    </message>
    <message>
        <source>Install the latest Visual C++ Redistributable, and run &quot;tandem-cli install --torch&quot;.</source>
        <translation>请安装最新的 Visual C++ 运行库，然后运行“tandem-cli install --torch”。</translation>
    </message>
    <message>
        <source>A program that brings no HIP runtime of its own gets %1, which is not the version of %2. Path cannot change that; PyTorch is not affected.</source>
        <extracomment>%1 = file, %2 = ROCm stack</extracomment>
        <translation>不自带 HIP 运行时的程序会加载 %1，其版本与 %2 不同。修改 Path 无法改变这一点；PyTorch 不受影响。</translation>
    </message>
    <message>
        <source>If such a program fails, copy amdhip64, amd_comgr and rocm_kpack from %3 into its folder.</source>
        <extracomment>%3 = folder</extracomment>
        <translation>如果此类程序运行失败，请将 %3 中的 amdhip64、amd_comgr 和 rocm_kpack 复制到该程序的文件夹。</translation>
    </message>
    <message>
        <source>The package index offers ROCm %1 for these GPUs.</source>
        <extracomment>%1 = version</extracomment>
        <translation>软件源为这些 GPU 提供 ROCm %1。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ build tools %1 are too new for the compiler of %2.</source>
        <extracomment>%1 = version, %2 = ROCm stack</extracomment>
        <translation>Microsoft C++ 生成工具 %1 对 %2 的编译器而言过新。</translation>
    </message>
    <message>
        <source>To compile with it, add the toolset 14.44 in the Visual Studio Installer and select that, or use a newer ROCm.</source>
        <translation>要用该编译器编译，请在 Visual Studio Installer 中添加并选用 14.44 工具集，或使用更新的 ROCm。</translation>
    </message>
    <message>
        <source>Data that was copied from %1 to %2 arrived changed, with no error. A model that is split over them would write nonsense.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>从 %1 复制到 %2 的数据在到达时已发生变化，且没有报错。拆分到这两个 GPU 上的模型会输出乱码。</translation>
    </message>
    <message>
        <source>Keep each model on one GPU, or build llama.cpp with GGML_CUDA_NO_PEER_COPY=ON. Update the AMD driver and ROCm.</source>
        <translation>请让每个模型只在一个 GPU 上运行，或使用 GGML_CUDA_NO_PEER_COPY=ON 编译 llama.cpp。另请更新 AMD 驱动程序和 ROCm。</translation>
    </message>
    <message>
        <source>No HIP runtime (libamdhip64.so) was found.</source>
        <translation>未找到 HIP 运行时 (libamdhip64.so)。</translation>
    </message>
    <message>
        <source>Install ROCm, or set ROCM_PATH to its folder.</source>
        <translation>请安装 ROCm，或将 ROCM_PATH 设为它所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 has %2 of its %3 in use already, so another model will not fit.</source>
        <extracomment>%1 = GPU, %2 = size, %3 = other size</extracomment>
        <translation>%1 的 %3 显存已用去 %2，因此放不下其他模型。</translation>
    </message>
    <message>
        <source>Close the programs that use it, or unload their models.</source>
        <translation>请关闭正在使用它的程序，或将这些程序的模型移出显存。</translation>
    </message>
    <message>
        <source>The GPUs have no peer access, which is normal. Data between them passes through the host&apos;s memory, and arrived right.</source>
        <translation>GPU 之间没有对等访问，这是正常的。它们之间的数据经主机内存中转，且已正确到达。</translation>
    </message>
    <message>
        <source>Copying data from one GPU to another fails.</source>
        <translation>从一个 GPU 向另一个 GPU 复制数据失败。</translation>
    </message>
    <message>
        <source>ROCm is not installed in %1 yet.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中尚未安装 ROCm。</translation>
    </message>
    <message>
        <source>Go through Tandem&apos;s steps, or run &quot;tandem-cli setup&quot;.</source>
        <translation>请完成 Tandem 的各个步骤，或运行“tandem-cli setup”。</translation>
    </message>
    <message>
        <source>A program that brings no HIP runtime of its own gets %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>不自带 HIP 运行时的程序会加载 %1。</translation>
    </message>
    <message>
        <source>PyTorch %1 was built without torch.distributed. Some libraries fail for that, even on one GPU.</source>
        <extracomment>%1 = version</extracomment>
        <translation>PyTorch %1 在构建时未包含 torch.distributed。某些库会因此失败，即使只用一个 GPU。</translation>
    </message>
    <message>
        <source>Update a library that names torch.distributed in its error, and run one process for each GPU.</source>
        <translation>如果某个库的错误信息提到 torch.distributed，请更新该库，并为每个 GPU 各运行一个进程。</translation>
    </message>
    <message>
        <source>PyTorch is installed, but cannot be imported.</source>
        <translation>PyTorch 已安装，但无法导入。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli install --torch&quot;. If that does not help, its last lines say why.</source>
        <translation>请运行“tandem-cli install --torch”。如果无效，其输出的最后几行会说明原因。</translation>
    </message>
    <message>
        <source>PyTorch %1 is built for ROCm.</source>
        <extracomment>%1 = version</extracomment>
        <translation>PyTorch %1 是 ROCm 版。</translation>
    </message>
    <message>
        <source>PyTorch %1 is built for the CPU or for NVIDIA, and cannot use an AMD GPU.</source>
        <extracomment>%1 = version</extracomment>
        <translation>PyTorch %1 是 CPU 版或 NVIDIA 版，无法使用 AMD GPU。</translation>
    </message>
    <message>
        <source>These do not come from the same build as PyTorch %1: %2.</source>
        <extracomment>%1 = version, %2 = packages</extracomment>
        <translation>以下软件包与 PyTorch %1 不是来自同一构建版本：%2。</translation>
    </message>
    <message>
        <source>The Python in %1 no longer runs.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中的 Python 已无法运行。</translation>
    </message>
    <message>
        <source>Run the Install step, or &quot;tandem-cli install&quot;. It mends the venv and keeps its packages.</source>
        <translation>请运行“安装”步骤或“tandem-cli install”。这会修复 venv 并保留其中的软件包。</translation>
    </message>
    <message>
        <source>The venv in %1 was moved. Its programs still look for %2.</source>
        <extracomment>%1 = folder, %2 = file</extracomment>
        <translation>%1 中的 venv 被移动过。其中的程序仍在查找 %2。</translation>
    </message>
    <message>
        <source>Move it back. Or rename it, and run the Install step to make a new one in its place.</source>
        <translation>请将它移回原处。也可以将它重命名，再运行“安装”步骤，在该位置新建一个。</translation>
    </message>
    <message>
        <source>ROCm %1 is installed in %2.</source>
        <extracomment>%1 = version, %2 = folder</extracomment>
        <translation>ROCm %1 已安装在 %2。</translation>
    </message>
    <message>
        <source>Windows uses code page %1, in which some Python tools misread other programs&apos; output.</source>
        <extracomment>%1 = number</extracomment>
        <translation>Windows 使用代码页 %1，在此代码页下，某些 Python 工具会误读其他程序的输出。</translation>
    </message>
    <message>
        <source>Set the variable PYTHONUTF8 to 1.</source>
        <translation>请将变量 PYTHONUTF8 设为 1。</translation>
    </message>
    <message>
        <source>Programs do not number the GPUs alike, so one number can mean different cards.</source>
        <translation>各程序对 GPU 的编号不一致，因此同一编号可能指不同的显卡。</translation>
    </message>
    <message>
        <source>Name a GPU by its PCI address, as &quot;tandem-cli run --gpu&quot; does, and look up each program&apos;s own number for it.</source>
        <translation>请像“tandem-cli run --gpu”那样用 PCI 地址指定 GPU，并查明它在每个程序中的编号。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION makes the GPU run the code of %1, which is of its own generation.</source>
        <extracomment>%1 = target</extracomment>
        <translation>HSA_OVERRIDE_GFX_VERSION 让 GPU 运行 %1 的代码，两者属于同一代。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION is set, but does nothing on Windows.</source>
        <translation>已设置 HSA_OVERRIDE_GFX_VERSION，但它在 Windows 上不起作用。</translation>
    </message>
    <message>
        <source>Remove the variable, and use a build that has kernels for your GPU.</source>
        <translation>请删除该变量，并使用含有你的 GPU 所需计算内核的版本。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION makes unlike GPUs all show up as %1, so at least one gets code that it cannot run.</source>
        <extracomment>%1 = target</extracomment>
        <translation>HSA_OVERRIDE_GFX_VERSION 让不同架构的 GPU 都显示为 %1，因此至少有一个会得到它无法运行的代码。</translation>
    </message>
    <message>
        <source>Unset the variable, or set it only for a program that sees one GPU.</source>
        <translation>请取消设置该变量，或仅为只能看到一个 GPU 的程序设置它。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION makes the GPU show up as %1, which is of another generation, so it gets code that it cannot run.</source>
        <extracomment>%1 = target</extracomment>
        <translation>HSA_OVERRIDE_GFX_VERSION 让 GPU 显示为另一代的 %1，因此它会得到无法运行的代码。</translation>
    </message>
    <message>
        <source>Unset the variable.</source>
        <translation>请取消设置该变量。</translation>
    </message>
    <message>
        <source>%1 is hidden from every program by %2.</source>
        <extracomment>%1 = GPU, %2 = variable</extracomment>
        <translation>%2 对所有程序隐藏了 %1。</translation>
    </message>
    <message>
        <source>Remove that variable, and choose a GPU for each program instead.</source>
        <translation>请删除该变量，改为给每个程序单独选择 GPU。</translation>
    </message>
    <message>
        <source>%1 hides all GPUs from every program.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 对所有程序隐藏了全部 GPU。</translation>
    </message>
    <message>
        <source>Remove that variable.</source>
        <translation>请删除该变量。</translation>
    </message>
    <message>
        <source>No variable hides a GPU.</source>
        <translation>没有变量隐藏 GPU。</translation>
    </message>
    <message>
        <source>%1 names one ROCm, while the hipcc that a new terminal finds, %2, belongs to another.</source>
        <extracomment>%1 = variable, %2 = path</extracomment>
        <translation>%1 指向一个 ROCm，而新终端找到的 hipcc（%2）属于另一个。</translation>
    </message>
    <message>
        <source>Make %1 name the ROCm of that hipcc, or remove it.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>请让 %1 指向该 hipcc 所属的 ROCm，或删除此变量。</translation>
    </message>
    <message>
        <source>Programs see %1 beside %2. They may take it, or fail because they have no code for it.</source>
        <extracomment>%1 = iGPU, %2 = dGPU</extracomment>
        <translation>除 %2 外，程序还能看到 %1。程序可能会选用它，或因没有适用于它的代码而失败。</translation>
    </message>
    <message>
        <source>%1 names GPUs by UUID, which Tandem cannot match to them.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 用 UUID 指定 GPU，Tandem 无法将其与各 GPU 对应起来。</translation>
    </message>
    <message>
        <source>%1 names %2, which is not there.</source>
        <extracomment>%1 = variable, %2 = path</extracomment>
        <translation>%1 指向 %2，但该位置不存在。</translation>
    </message>
    <message>
        <source>Remove it from your environment variables, or install that ROCm again.</source>
        <translation>请从环境变量中删除它，或重新安装该 ROCm。</translation>
    </message>
    <message>
        <source>The folder %1 has characters outside plain English. MIOpen keeps its files there, and can fail to open them.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>文件夹 %1 的路径含有中文等非英文字符。MIOpen 将文件存放在那里，可能会无法打开。</translation>
    </message>
    <message>
        <source>If a model fails with a MIOpen error, try setting MIOPEN_CUSTOM_CACHE_DIR and TEMP to folders with plain names.</source>
        <translation>如果模型因 MIOpen 错误而失败，请尝试将 MIOPEN_CUSTOM_CACHE_DIR 和 TEMP 设为纯英文路径的文件夹。</translation>
    </message>
    <message>
        <source>The proxy in %1 is not a plain http:// address. Most proxies speak nothing else, and pip then fails.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>%1 中的代理不是普通的 http:// 地址。大多数代理只支持 http://，pip 会因此失败。</translation>
    </message>
    <message>
        <source>Check the address with whoever runs the proxy, or remove the setting.</source>
        <translation>请向代理的管理者核实地址，或删除该设置。</translation>
    </message>
    <message>
        <source>The package index cannot be reached through the proxy in %1.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>无法通过 %1 中的代理访问软件源。</translation>
    </message>
    <message>
        <source>Start that proxy, or correct or remove the setting.</source>
        <translation>请启动该代理，或者更正或删除该设置。</translation>
    </message>
    <message>
        <source>%1 names a SOCKS proxy, which pip cannot use without an extra package.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>%1 指定的是 SOCKS 代理，pip 需要额外的软件包才能使用它。</translation>
    </message>
    <message>
        <source>Give the proxy&apos;s HTTP address instead, or remove the setting.</source>
        <translation>请改用该代理的 HTTP 地址，或删除该设置。</translation>
    </message>
    <message>
        <source>%1 sends pip to PyTorch&apos;s own ROCm index, which has packages for Linux only.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>%1 让 pip 使用 PyTorch 自己的 ROCm 软件源，其中只有 Linux 软件包。</translation>
    </message>
    <message>
        <source>A report cannot be saved as %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>无法将报告保存为 %1。</translation>
    </message>
    <message>
        <source>End the name in .json or .md.</source>
        <translation>文件名请以 .json 或 .md 结尾。</translation>
    </message>
    <message>
        <source>It is mended. Terminals and programs that are open now keep their old variables until you start them again.</source>
        <translation>已修复。当前打开的终端和程序在重新启动前仍沿用原来的变量。</translation>
    </message>
    <message>
        <source>The change was made, but some of the trouble is left.</source>
        <translation>已做出更改，但仍有部分问题未解决。</translation>
    </message>
    <message>
        <source>Tandem does not change most variables that are set for all users. Edit them in Windows&apos; settings, under Environment Variables.</source>
        <translation>为所有用户设置的变量，Tandem 大多不会更改。请在 Windows 设置的“环境变量”中编辑它们。</translation>
    </message>
    <message>
        <source>Tandem cannot mend %1 by itself.</source>
        <extracomment>%1 = id</extracomment>
        <translation>Tandem 无法自行修复 %1。</translation>
    </message>
    <message>
        <source>%2</source>
        <extracomment>%2 = advice</extracomment>
        <translation>%2</translation>
    </message>
    <message>
        <source>No known cause of trouble was found.</source>
        <translation>未发现已知的问题原因。</translation>
    </message>
    <message>
        <source>If a program still fails, have Tandem explain its log, and test the GPUs with the Validate step or &quot;tandem-cli validate&quot;.</source>
        <translation>如果程序仍然失败，请让 Tandem 解读其日志，并用“验证”步骤或“tandem-cli validate”测试 GPU。</translation>
    </message>
    <message>
        <source>Programs for your NVIDIA card read CUDA_VISIBLE_DEVICES too. Without it, they see every NVIDIA card.</source>
        <translation>使用 NVIDIA 显卡的程序也会读取 CUDA_VISIBLE_DEVICES。没有该变量时，它们会看到所有 NVIDIA 显卡。</translation>
    </message>
    <message>
        <source>This PC does not have the trouble %1, so there is nothing to mend.</source>
        <extracomment>%1 = id</extracomment>
        <translation>这台电脑不存在 %1 问题，因此无需修复。</translation>
    </message>
    <message>
        <source>The disk is full, so %1 could not be written.</source>
        <extracomment>%1 = file</extracomment>
        <translation>磁盘已满，无法写入 %1。</translation>
    </message>
    <message>
        <source>Free some space on that drive, and install again; the download goes on where it stopped.</source>
        <translation>请在该驱动器上释放一些空间，然后重新安装；下载会从中断处继续。</translation>
    </message>
    <message>
        <source>The connection broke again and again while %1 was coming.</source>
        <extracomment>%1 = file</extracomment>
        <translation>下载 %1 时连接反复中断。</translation>
    </message>
    <message>
        <source>Check the internet connection. Install again; the download goes on where it stopped.</source>
        <translation>请检查网络连接，然后重新安装；下载会从中断处继续。</translation>
    </message>
    <message>
        <source>%1 came damaged: it is not a whole archive.</source>
        <extracomment>%1 = file</extracomment>
        <translation>下载的 %1 已损坏：压缩包不完整。</translation>
    </message>
    <message>
        <source>It has been discarded. Try again later, or use another index.</source>
        <translation>该文件已丢弃。请稍后重试，或使用其他软件源。</translation>
    </message>
    <message>
        <source>%1 does not match the SHA-256 that is published for it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 与其公布的 SHA-256 不符。</translation>
    </message>
    <message>
        <source>It came so twice, and has been discarded. Try again later, or use another index.</source>
        <translation>两次下载均是如此，该文件已丢弃。请稍后重试，或使用其他软件源。</translation>
    </message>
    <message>
        <source>The server would not give %1 (HTTP %2).</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>服务器拒绝提供 %1（HTTP %2）。</translation>
    </message>
    <message>
        <source>The index lists a file that is gone or closed. Try again later, or use another index.</source>
        <translation>软件源列出的文件已不存在或禁止访问。请稍后重试，或使用其他软件源。</translation>
    </message>
    <message>
        <source>The server stayed too busy, or too broken, to give %1 (HTTP %2).</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>服务器持续繁忙或出现故障，无法提供 %1（HTTP %2）。</translation>
    </message>
    <message>
        <source>Wait a while. Install again; the download goes on where it stopped.</source>
        <translation>请稍等片刻再重新安装；下载会从中断处继续。</translation>
    </message>
    <message>
        <source>%1 will be downloaded. Installed, the new packages take about %2.</source>
        <extracomment>%1 = size, %2 = other size</extracomment>
        <translation>将下载 %1。安装后，新软件包约占用 %2。</translation>
    </message>
    <message>
        <source>The server stopped sending %1, again and again.</source>
        <extracomment>%1 = file</extracomment>
        <translation>服务器在发送 %1 时反复停顿。</translation>
    </message>
    <message>
        <source>This index gives no SHA-256 for some files. They are checked by their size and by the archive&apos;s own checksums instead.</source>
        <translation>此软件源未提供部分文件的 SHA-256。将改用文件大小和压缩包自带的校验和来检查这些文件。</translation>
    </message>
    <message>
        <source>ROCm %1 asks for AMD driver %2 or later, and %3 has an older one. The index has no release for that driver.</source>
        <extracomment>%1 = version, %2 = driver version, %3 = GPU</extracomment>
        <translation>ROCm %1 要求 AMD 驱动程序 %2 或更高版本，而 %3 的驱动程序较旧。软件源中没有适用于该驱动程序的版本。</translation>
    </message>
    <message>
        <source>ROCm %1 asks for AMD driver %2 or later, and %3 has an older one.</source>
        <extracomment>%1 = version, %2 = driver version, %3 = GPU</extracomment>
        <translation>ROCm %1 要求 AMD 驱动程序 %2 或更高版本，而 %3 的驱动程序较旧。</translation>
    </message>
    <message>
        <source>Update the driver from %4 and restart, or pick ROCm %5, the newest that fits it.</source>
        <extracomment>%4 = link, %5 = older version</extracomment>
        <translation>请从 %4 更新驱动程序并重启，或选择 ROCm %5，这是适用于当前驱动程序的最新版本。</translation>
    </message>
    <message>
        <source>ROCm %1 asks for AMD driver %2 or later, and %3 has an older one. So ROCm %5 is chosen, the newest that fits it.</source>
        <extracomment>%1 = version, %2 = driver version, %3 = GPU, %5 = older version</extracomment>
        <translation>ROCm %1 要求 AMD 驱动程序 %2 或更高版本，而 %3 的驱动程序较旧。因此选用 ROCm %5，这是适用于当前驱动程序的最新版本。</translation>
    </message>
    <message>
        <source>To get the newest ROCm instead, first update the driver from %4 and restart.</source>
        <extracomment>%4 = link</extracomment>
        <translation>要改用最新的 ROCm，请先从 %4 更新驱动程序并重启。</translation>
    </message>
    <message>
        <source>%1 could not be removed or replaced.</source>
        <extracomment>%1 = file</extracomment>
        <translation>无法删除或替换 %1。</translation>
    </message>
    <message>
        <source>Close the programs and terminals that use it, and try again.</source>
        <translation>请关闭正在使用它的程序和终端，然后重试。</translation>
    </message>
    <message>
        <source>%1 names a file outside the folder that it belongs in, so nothing is taken from it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 指定的某个文件超出了其应在的文件夹，因此不会从中提取任何内容。</translation>
    </message>
    <message>
        <source>Use another index, and tell whoever runs this one.</source>
        <translation>请使用其他软件源，并告知此软件源的管理者。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an https or http address, nor a folder that exists.</source>
        <extracomment>%1 = name</extracomment>
        <translation>“%1”既不是 https 或 http 地址，也不是现有的文件夹。</translation>
    </message>
    <message>
        <source>Give the address or folder of a package index, or one of: %2.</source>
        <extracomment>%2 = choices</extracomment>
        <translation>请提供软件源的地址或文件夹，或指定以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 asks for a name and password, or did not accept the ones given.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1 要求提供用户名和密码，或未接受所提供的用户名和密码。</translation>
    </message>
    <message>
        <source>Put them in the address, as in https://NAME:PASSWORD@server/path.</source>
        <translation>请将它们写入地址，例如 https://NAME:PASSWORD@server/path。</translation>
    </message>
    <message>
        <source>%1 did not answer as a package index does.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1 的响应不像是软件源。</translation>
    </message>
    <message>
        <source>Check the address, or use another index.</source>
        <translation>请检查地址，或使用其他软件源。</translation>
    </message>
    <message>
        <source>%1 cannot be reached, so the files that were downloaded earlier are used.</source>
        <extracomment>%1 = index</extracomment>
        <translation>无法访问 %1，因此使用之前下载的文件。</translation>
    </message>
    <message>
        <source>%1 gave a web page where a package should be. The network most likely wants you to sign in.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1 返回的是网页而不是软件包。当前网络很可能需要你先登录。</translation>
    </message>
    <message>
        <source>Open any web site in a browser, sign in, and try again.</source>
        <translation>请在浏览器中打开任意网站，登录后重试。</translation>
    </message>
    <message>
        <source>ROCm %1 is chosen. Versions for these GPUs: %2.</source>
        <extracomment>%1 = version, %2 = versions</extracomment>
        <translation>已选用 ROCm %1。适用于这些 GPU 的版本：%2。</translation>
    </message>
    <message>
        <source>ROCm %1 is not on the index for these GPUs.</source>
        <extracomment>%1 = version</extracomment>
        <translation>软件源中没有适用于这些 GPU 的 ROCm %1。</translation>
    </message>
    <message>
        <source>Pick one of these: %2.</source>
        <extracomment>%2 = versions</extracomment>
        <translation>请选择以下之一：%2。</translation>
    </message>
    <message>
        <source>No triton-windows was found for torch %1 and this Python.</source>
        <extracomment>%1 = version</extracomment>
        <translation>未找到适用于 torch %1 和此 Python 的 triton-windows。</translation>
    </message>
    <message>
        <source>Install without Triton.</source>
        <translation>请在安装时不选 Triton。</translation>
    </message>
    <message>
        <source>A per-family index serves one family of GPUs, and cannot serve %1.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>按系列划分的软件源只支持一个 GPU 系列，无法支持 %1。</translation>
    </message>
    <message>
        <source>Use AMD&apos;s current index, which serves all at once, or tick the GPUs of one family only.</source>
        <translation>请使用 AMD 当前的软件源（可同时支持所有系列），或只勾选同一系列的 GPU。</translation>
    </message>
    <message>
        <source>%1 has no ROCm with kernels for %2.</source>
        <extracomment>%1 = index, %2 = GPUs</extracomment>
        <translation>%1 中没有包含 %2 计算内核的 ROCm。</translation>
    </message>
    <message>
        <source>Use an index that carries this GPU, or untick the GPU.</source>
        <translation>请使用支持此 GPU 的软件源，或取消勾选该 GPU。</translation>
    </message>
    <message>
        <source>%1 has no matching set of torch, torchvision and torchaudio for %2.</source>
        <extracomment>%1 = index, %2 = GPUs</extracomment>
        <translation>%1 中没有适用于 %2 的配套 torch、torchvision 和 torchaudio。</translation>
    </message>
    <message>
        <source>Use another index, or install without PyTorch.</source>
        <translation>请使用其他软件源，或在安装时不选 PyTorch。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The later steps can be planned only once ROCm is installed.</source>
        <translation>安装 ROCm 之后才能为后续步骤制定计划。</translation>
    </message>
    <message>
        <source>This works on Windows only, because it deals with a Windows environment.</source>
        <translation>此功能处理的是 Windows 环境，因此仅适用于 Windows。</translation>
    </message>
    <message>
        <source>To try it here, make a simulated PC with &quot;tandem-cli sandbox create DIR&quot; and add &quot;--sandbox DIR&quot;.</source>
        <translation>要在这里试用，请用“tandem-cli sandbox create DIR”创建模拟电脑，并加上“--sandbox DIR”。</translation>
    </message>
    <message>
        <source>The step ran, but the PC is not yet as it should be.</source>
        <translation>该步骤已运行，但电脑尚未达到应有的状态。</translation>
    </message>
    <message>
        <source>Run the step again. Another program may have changed the same settings meanwhile.</source>
        <translation>请重新运行该步骤。其间可能有其他程序更改了相同的设置。</translation>
    </message>
    <message>
        <source>%1</source>
        <extracomment>%1 = what is wrong</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli --help&quot; to see the commands and their options.</source>
        <translation>请运行“tandem-cli --help”查看命令及其选项。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli help %2&quot; to see its options and examples.</source>
        <extracomment>%2 = command</extracomment>
        <translation>请运行“tandem-cli help %2”查看其选项和示例。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%2&quot;?</source>
        <extracomment>%2 = suggestion</extracomment>
        <translation>你是指“%2”吗？</translation>
    </message>
    <message>
        <source>%1 is not in the form that Tandem expects.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 的格式不符合 Tandem 的要求。</translation>
    </message>
    <message>
        <source>Correct the file or move it away. Tandem has not changed it.</source>
        <translation>请更正该文件或将它移走。Tandem 未更改它。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Name a file inside it.</source>
        <translation>请指定其中的一个文件。</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 不是文本文件。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <extracomment>%1 = file, %2 = size</extracomment>
        <translation>%1 超过了 %2 的大小上限。</translation>
    </message>
    <message>
        <source>Keep only the part that matters, and try again.</source>
        <translation>请只保留相关部分，然后重试。</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <extracomment>%1 = file, %2 = reason</extracomment>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Check the name, and that you may open it.</source>
        <translation>请检查名称，并确认你有权打开它。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be used, because of the &quot;%2&quot; in its name.</source>
        <extracomment>%1 = folder, %2 = character</extracomment>
        <translation>无法使用文件夹 %1，因为其名称中含有“%2”。</translation>
    </message>
    <message>
        <source>Choose a simpler name, such as C:\rocm-sdk.</source>
        <translation>请选择更简单的名称，如 C:\rocm-sdk。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder on one of this PC&apos;s drives.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>“%1”不是这台电脑驱动器上的文件夹。</translation>
    </message>
    <message>
        <source>Give a full path, such as C:\rocm-sdk.</source>
        <translation>请提供完整路径，如 C:\rocm-sdk。</translation>
    </message>
    <message>
        <source>Windows would not show the variables in %1.</source>
        <extracomment>%1 = registry key</extracomment>
        <translation>Windows 不允许读取 %1 中的变量。</translation>
    </message>
    <message>
        <source>Restart the PC and try again. Nothing was changed.</source>
        <translation>请重启电脑后重试。未做任何更改。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Tandem.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 是由更新版本的 Tandem 写入的。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <extracomment>%1 = file, %2 = reason</extracomment>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Check that the drive has room, and that no other program or security software is holding it.</source>
        <translation>请确认驱动器有足够空间，且该文件未被其他程序或安全软件占用。</translation>
    </message>
    <message>
        <source>There is no profile or file called &quot;%1&quot;.</source>
        <extracomment>%1 = name</extracomment>
        <translation>没有名为“%1”的配置或文件。</translation>
    </message>
    <message>
        <source>Choose one of: %2.</source>
        <extracomment>%2 = choices</extracomment>
        <translation>请选择以下之一：%2。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%3&quot;? The profiles are: %2.</source>
        <extracomment>%2 = choices, %3 = suggestion</extracomment>
        <translation>你是指“%3”吗？可用的配置有：%2。</translation>
    </message>
    <message>
        <source>A simulated PC is ready in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>模拟电脑已在 %1 中就绪。</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 不是空的。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder, so that nothing is overwritten.</source>
        <translation>请选择新文件夹或空文件夹，以免覆盖任何内容。</translation>
    </message>
    <message>
        <source>There is no sandbox in &quot;%1&quot;.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>“%1”中没有沙盒。</translation>
    </message>
    <message>
        <source>Make one with &quot;tandem-cli sandbox create DIR&quot;.</source>
        <translation>请用“tandem-cli sandbox create DIR”创建一个。</translation>
    </message>
    <message>
        <source>There is no usable Python on the real PC, so the sandbox unpacks its packages itself and leaves out pip and ROCm&apos;s own tests.</source>
        <translation>真实电脑上没有可用的 Python，因此沙盒将自行解压软件包，并跳过 pip 和 ROCm 自带测试。</translation>
    </message>
    <message>
        <source>A GPU dock seems to be attached, but Windows shows no GPU in it.</source>
        <translation>似乎连接了显卡扩展坞，但 Windows 未显示其中有 GPU。</translation>
    </message>
    <message>
        <source>Check the card&apos;s power leads and that it sits firmly. Switch the dock on, plug it into a USB4 port, and restart the PC.</source>
        <translation>请检查显卡的供电线，并确认显卡已插牢。打开扩展坞电源，将它接入 USB4 端口，然后重启电脑。</translation>
    </message>
    <message>
        <source>%1 is disabled in Windows.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 已在 Windows 中禁用。</translation>
    </message>
    <message>
        <source>To use it, right-click it in Device Manager and choose Enable device.</source>
        <translation>要使用它，请在设备管理器中右键单击它，然后选择“启用设备”。</translation>
    </message>
    <message>
        <source>%1 is left out, as you chose.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>已按你的选择排除 %1。</translation>
    </message>
    <message>
        <source>%1 will not work until Windows is restarted.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 在重启 Windows 之前无法工作。</translation>
    </message>
    <message>
        <source>Restart the PC, or untick this GPU to go on without it.</source>
        <translation>请重启电脑，或取消勾选此 GPU 后继续。</translation>
    </message>
    <message>
        <source>Windows has no address space left for %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Windows 已没有可分配给 %1 的地址空间。</translation>
    </message>
    <message>
        <source>Turn on Above 4G Decoding in the firmware, and start the PC with the dock attached. Or untick this GPU to go on without it.</source>
        <translation>请在固件 (BIOS) 中启用 Above 4G Decoding，并在连接扩展坞的情况下启动电脑。也可以取消勾选此 GPU 后继续。</translation>
    </message>
    <message>
        <source>Windows shows %1, but no HIP runtime on this PC lists it.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Windows 显示有 %1，但这台电脑上的 HIP 运行时都未列出它。</translation>
    </message>
    <message>
        <source>Update the AMD driver. The runtime that Tandem installs may be new enough to know it.</source>
        <translation>请更新 AMD 驱动程序。Tandem 安装的运行时较新，也许能识别它。</translation>
    </message>
    <message>
        <source>Windows reports a problem with %1 (code %2).</source>
        <extracomment>%1 = GPU, %2 = code</extracomment>
        <translation>Windows 报告 %1 有问题（代码 %2）。</translation>
    </message>
    <message>
        <source>Restart the PC; if that does not help, reinstall the AMD driver. Or untick this GPU to go on without it.</source>
        <translation>请重启电脑；如果无效，请重新安装 AMD 驱动程序。也可以取消勾选此 GPU 后继续。</translation>
    </message>
    <message>
        <source>%1 is not in Tandem&apos;s catalogue, and no runtime has named its architecture.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 不在 Tandem 的型号表中，也没有运行时报告其架构。</translation>
    </message>
    <message>
        <source>Update the AMD driver and detect again, or paste the output of hipInfo.</source>
        <translation>请更新 AMD 驱动程序后重新检测，或粘贴 hipInfo 的输出。</translation>
    </message>
    <message>
        <source>ROCm on Windows does not support %1 (%2), so it is left unticked.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>Windows 上的 ROCm 不支持 %1（%2），因此未勾选。</translation>
    </message>
    <message>
        <source>Programs with a Vulkan mode, such as llama.cpp, can still use it.</source>
        <translation>具有 Vulkan 模式的程序（如 llama.cpp）仍可使用它。</translation>
    </message>
    <message>
        <source>This text is not a list of GPUs that Tandem can read.</source>
        <translation>此文本不是 Tandem 能读取的 GPU 列表。</translation>
    </message>
    <message>
        <source>%1 has more than %2 of lines about GPUs.</source>
        <extracomment>%1 = file, %2 = size</extracomment>
        <translation>%1 中与 GPU 有关的内容超过了 %2。</translation>
    </message>
    <message>
        <source>Keep one listing of the GPUs, and try again.</source>
        <translation>请只保留一份 GPU 列表，然后重试。</translation>
    </message>
    <message>
        <source>This text lists no AMD GPU.</source>
        <translation>此文本中没有列出 AMD GPU。</translation>
    </message>
    <message>
        <source>Update the AMD driver, and check that HIP_VISIBLE_DEVICES is not hiding the GPU.</source>
        <translation>请更新 AMD 驱动程序，并确认 HIP_VISIBLE_DEVICES 没有隐藏该 GPU。</translation>
    </message>
    <message>
        <source>No GPU is ticked, so there is nothing to set up.</source>
        <translation>未勾选任何 GPU，因此没有可设置的内容。</translation>
    </message>
    <message>
        <source>Tick one in the wizard, or name it with --gpus and its PCI address.</source>
        <translation>请在向导中勾选一个，或用 --gpus 加 PCI 地址来指定。</translation>
    </message>
    <message>
        <source>There is no HIP runtime to ask yet, so the GPUs were identified from Tandem&apos;s catalogue.</source>
        <translation>目前还没有可查询的 HIP 运行时，因此 GPU 是根据 Tandem 的型号表识别的。</translation>
    </message>
    <message>
        <source>The split layout needs an iGPU and a dGPU, both ticked.</source>
        <translation>分离式布局需要一个集成显卡和一个独立显卡，且两者都已勾选。</translation>
    </message>
    <message>
        <source>Choose the unified layout.</source>
        <translation>请选择统一式布局。</translation>
    </message>
    <message>
        <source>The split layout needs AMD&apos;s HIP SDK, which is not installed.</source>
        <translation>分离式布局需要 AMD 的 HIP SDK，但尚未安装。</translation>
    </message>
    <message>
        <source>Choose the unified layout, which needs no SDK, or install it from %1</source>
        <extracomment>%1 = link</extracomment>
        <translation>请选择无需 SDK 的统一式布局，或从此处安装 SDK：%1</translation>
    </message>
    <message>
        <source>The split layout cannot use %1, because its runtime compiler (hiprtc) is not installed.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>分离式布局无法使用 %1，因为未安装它的运行时编译器 (hiprtc)。</translation>
    </message>
    <message>
        <source>Choose the unified layout, or add that component with the SDK&apos;s installer.</source>
        <translation>请选择统一式布局，或用 SDK 的安装程序添加该组件。</translation>
    </message>
    <message>
        <source>A call to %1 failed.</source>
        <extracomment>%1 = function</extracomment>
        <translation>调用 %1 失败。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, and try again. If it keeps failing, update the AMD driver.</source>
        <translation>请关闭其他正在使用 GPU 的程序，然后重试。如果仍然失败，请更新 AMD 驱动程序。</translation>
    </message>
    <message>
        <source>%2 was loaded in place of %1.</source>
        <extracomment>%1 = file, %2 = other file</extracomment>
        <translation>实际加载的是 %2，而不是 %1。</translation>
    </message>
    <message>
        <source>Something on this PC redirects that file. Look for DLL redirection or compatibility software.</source>
        <translation>这台电脑上有程序或设置重定向了该文件。请检查是否有 DLL 重定向或兼容性软件。</translation>
    </message>
    <message>
        <source>%1 ran a kernel through %2, and all %3 results are right.</source>
        <extracomment>%1 = GPU, %2 = ROCm stack, %3 = number</extracomment>
        <translation>%1 通过 %2 运行了计算内核，%3 个结果全部正确。</translation>
    </message>
    <message>
        <source>%1 could not compile the test kernel.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 无法编译测试用的计算内核。</translation>
    </message>
    <message>
        <source>This release may not know the GPU. Install a newer one, or choose the other layout.</source>
        <translation>此版本可能无法识别该 GPU。请安装更新的版本，或选择另一种布局。</translation>
    </message>
    <message>
        <source>%1 computed %2 of %3 results wrongly.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>%1 算出的 %3 个结果中有 %2 个错误。</translation>
    </message>
    <message>
        <source>Do not rely on this GPU yet. Undo any overclock or undervolt, update the AMD driver, and validate again.</source>
        <translation>暂时不要信任此 GPU 的计算结果。请取消所有超频或降压设置，更新 AMD 驱动程序，然后重新验证。</translation>
    </message>
    <message>
        <source>%2 does not list %1.</source>
        <extracomment>%1 = GPU, %2 = ROCm stack</extracomment>
        <translation>%2 未列出 %1。</translation>
    </message>
    <message>
        <source>Check that the GPU is attached, update the AMD driver, and restart the PC.</source>
        <translation>请确认 GPU 已连接，更新 AMD 驱动程序，然后重启电脑。</translation>
    </message>
    <message>
        <source>%1 crashed.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 已崩溃。</translation>
    </message>
    <message>
        <source>Update or reinstall the AMD driver, and restart the PC. If detection keeps failing, paste the output of hipInfo.</source>
        <translation>请更新或重新安装 AMD 驱动程序，然后重启电脑。如果检测仍然失败，请粘贴 hipInfo 的输出。</translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 已停止响应。</translation>
    </message>
    <message>
        <source>Restart the PC, and update the AMD driver. If detection keeps failing, paste the output of hipInfo.</source>
        <translation>请重启电脑并更新 AMD 驱动程序。如果检测仍然失败，请粘贴 hipInfo 的输出。</translation>
    </message>
    <message>
        <source>Tandem&apos;s own %1 could not be started.</source>
        <extracomment>%1 = file</extracomment>
        <translation>无法启动 Tandem 自带的 %1。</translation>
    </message>
    <message>
        <source>Reinstall Tandem, and check that security software has not removed the file.</source>
        <translation>请重新安装 Tandem，并确认安全软件没有删除该文件。</translation>
    </message>
    <message>
        <source>Look in Windows Security, under App &amp; browser control, or ask your administrator.</source>
        <translation>请查看 Windows 安全中心的“应用和浏览器控制”，或咨询管理员。</translation>
    </message>
    <message>
        <source>%1 could not be loaded.</source>
        <extracomment>%1 = file</extracomment>
        <translation>无法加载 %1。</translation>
    </message>
    <message>
        <source>Install the latest Visual C++ Redistributable and AMD driver. If that does not help, reinstall this part of ROCm.</source>
        <translation>请安装最新的 Visual C++ 运行库和 AMD 驱动程序。如果无效，请重新安装 ROCm 的这一组件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be passed safely to a batch file, because Command Prompt would act on characters in it.</source>
        <extracomment>%1 = argument</extracomment>
        <translation>无法将“%1”安全地传给批处理文件，因为命令提示符会把其中某些字符当作指令处理。</translation>
    </message>
    <message>
        <source>Open a terminal on this GPU, and start the batch file there.</source>
        <translation>请在此 GPU 上打开终端，并在其中启动批处理文件。</translation>
    </message>
    <message>
        <source>%1 was the address of %2, but now belongs to %3.</source>
        <extracomment>%1 = address, %2 = GPU, %3 = other GPU</extracomment>
        <translation>%1 原是 %2 的地址，现在属于 %3。</translation>
    </message>
    <message>
        <source>Use igpu or dgpu, or run the Install step again so that Tandem learns the new addresses.</source>
        <translation>请使用 igpu 或 dgpu，或重新运行“安装”步骤，让 Tandem 记下新地址。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean any of: %2.</source>
        <extracomment>%1 = name, %2 = choices</extracomment>
        <translation>“%1”可能指以下任意一个：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a GPU.</source>
        <extracomment>%1 = name</extracomment>
        <translation>“%1”不是有效的 GPU 名称。</translation>
    </message>
    <message>
        <source>%1 is not a dGPU.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 不是独立显卡。</translation>
    </message>
    <message>
        <source>Use &quot;tandem-cli run --gpu igpu&quot;, or open a terminal on it from Tandem.</source>
        <translation>请使用“tandem-cli run --gpu igpu”，或通过 Tandem 在该 GPU 上打开终端。</translation>
    </message>
    <message>
        <source>This PC has no AMD GPU that matches &quot;%1&quot;.</source>
        <extracomment>%1 = name</extracomment>
        <translation>这台电脑上没有与“%1”匹配的 AMD GPU。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli detect&quot; to see its GPUs, and check that any dock is attached.</source>
        <translation>请运行“tandem-cli detect”查看 GPU；如有扩展坞，请确认已连接。</translation>
    </message>
    <message>
        <source>%1 was set up, but is not attached now.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 已设置过，但当前未连接。</translation>
    </message>
    <message>
        <source>The script was written for %1, but this GPU now uses %2.</source>
        <extracomment>%1 = folder, %2 = ROCm stack</extracomment>
        <translation>该脚本是为 %1 写入的，但此 GPU 现在使用 %2。</translation>
    </message>
    <message>
        <source>Run the dGPU helper step again.</source>
        <translation>请重新运行“独显切换脚本”步骤。</translation>
    </message>
    <message>
        <source>No dGPU is ticked, so no scripts are needed.</source>
        <translation>未勾选独立显卡，因此不需要脚本。</translation>
    </message>
    <message>
        <source>activate-dgpu and deactivate-dgpu are in %1. They switch one shell to the dGPU on %2, and back.</source>
        <extracomment>%1 = folder, %2 = ROCm stack</extracomment>
        <translation>activate-dgpu 和 deactivate-dgpu 位于 %1，可将单个终端切换到独立显卡（使用 %2）或切换回来。</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; was not found.</source>
        <extracomment>%1 = program</extracomment>
        <translation>未找到程序“%1”。</translation>
    </message>
    <message>
        <source>Check its name, or give its full path.</source>
        <translation>请检查其名称，或提供完整路径。</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <extracomment>%1 = program</extracomment>
        <translation>无法启动 %1。</translation>
    </message>
    <message>
        <source>Check that it is a program, and that you may run it.</source>
        <translation>请确认它是程序，且你有权运行它。</translation>
    </message>
    <message>
        <source>A terminal could not be opened.</source>
        <translation>无法打开终端。</translation>
    </message>
    <message>
        <source>Open one yourself, and use &quot;tandem-cli run&quot; or activate-dgpu in it.</source>
        <translation>请自行打开一个终端，并在其中使用“tandem-cli run”或 activate-dgpu。</translation>
    </message>
    <message>
        <source>Run the Install step with this GPU ticked.</source>
        <translation>请勾选此 GPU 并运行“安装”步骤。</translation>
    </message>
    <message>
        <source>The package index %1 did not answer.</source>
        <extracomment>%1 = index</extracomment>
        <translation>软件源 %1 没有响应。</translation>
    </message>
    <message>
        <source>Check the internet connection and any proxy, then try again.</source>
        <translation>请检查网络连接和代理，然后重试。</translation>
    </message>
    <message>
        <source>pip reported success, but these are not installed: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>pip 报告成功，但以下软件包并未安装：%1。</translation>
    </message>
    <message>
        <source>Try again, or use another index.</source>
        <translation>请重试，或使用其他软件源。</translation>
    </message>
    <message>
        <source>The install folder %1 has a space in its name, which some ROCm tools mishandle.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>安装文件夹 %1 的名称中有空格，某些 ROCm 工具无法正确处理。</translation>
    </message>
    <message>
        <source>A folder such as C:\rocm-sdk is safer.</source>
        <translation>使用 C:\rocm-sdk 这样的文件夹更稳妥。</translation>
    </message>
    <message>
        <source>The install folder %1 has characters outside plain English, which some ROCm libraries mishandle.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>安装文件夹 %1 的路径含有中文等非英文字符，某些 ROCm 库无法正确处理。</translation>
    </message>
    <message>
        <source>The proxy could not be used to reach %1.</source>
        <extracomment>%1 = index</extracomment>
        <translation>无法通过代理访问 %1。</translation>
    </message>
    <message>
        <source>Correct Windows&apos; proxy settings, or the HTTPS_PROXY and ALL_PROXY variables, which overrule them.</source>
        <translation>请更正 Windows 的代理设置，或更正优先于该设置的 HTTPS_PROXY 和 ALL_PROXY 变量。</translation>
    </message>
    <message>
        <source>&quot;rocm-sdk %1&quot; failed.</source>
        <extracomment>%1 = command</extracomment>
        <translation>“rocm-sdk %1”失败。</translation>
    </message>
    <message>
        <source>Its last lines say why. Update the AMD driver if they mention a device, then install again.</source>
        <translation>其输出的最后几行说明了原因。如果其中提到设备，请更新 AMD 驱动程序，然后重新安装。</translation>
    </message>
    <message>
        <source>&quot;rocm-sdk %1&quot; passed.</source>
        <extracomment>%1 = command</extracomment>
        <translation>“rocm-sdk %1”已通过。</translation>
    </message>
    <message>
        <source>The venv has ROCm %1, which cannot be completed for these GPUs, so it will change to %2.</source>
        <extracomment>%1 = version, %2 = other version</extracomment>
        <translation>venv 中现有 ROCm %1，但无法为这些 GPU 补全，因此将改为 %2。</translation>
    </message>
    <message>
        <source>A ROCm PyTorch in it changes to match. To keep that venv as it is, choose another install folder.</source>
        <translation>其中的 ROCm 版 PyTorch 也会随之更换。要保持该 venv 不变，请选择其他安装文件夹。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1 的证书不受信任。</translation>
    </message>
    <message>
        <source>Check the PC&apos;s clock. On a company network, or with antivirus that inspects traffic, ask for its root certificate to be installed.</source>
        <translation>请检查电脑的时钟。如果使用公司网络，或防病毒软件会检查网络流量，请联系管理员安装其根证书。</translation>
    </message>
    <message>
        <source>The Python in %1 no longer runs. It will be mended, and its packages kept.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中的 Python 已无法运行。将修复它，并保留其软件包。</translation>
    </message>
    <message>
        <source>The Python environment %1 could not be created.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>无法创建 Python 环境 %1。</translation>
    </message>
    <message>
        <source>Check that you may write to that folder, or choose another.</source>
        <translation>请确认你有权写入该文件夹，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>There is no working ROCm in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中没有可用的 ROCm。</translation>
    </message>
    <message>
        <source>Run the Install step first.</source>
        <translation>请先运行“安装”步骤。</translation>
    </message>
    <message>
        <source>%1 has no suitable release of %2.</source>
        <extracomment>%1 = index, %2 = package</extracomment>
        <translation>%1 中没有合适的 %2 版本。</translation>
    </message>
    <message>
        <source>An earlier install in %1 did not finish. Its unfinished packages will be reinstalled, and your own kept.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>之前在 %1 中的安装未完成。将重新安装未装完的软件包，并保留你自己的软件包。</translation>
    </message>
    <message>
        <source>These packages are not whole, and will be reinstalled: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>以下软件包不完整，将重新安装：%1。</translation>
    </message>
    <message>
        <source>The Python %2 in %1 no longer runs, and will be replaced by %3. Compiled packages that you added will have to be reinstalled.</source>
        <extracomment>%1 = folder, %2 = version, %3 = other version</extracomment>
        <translation>%1 中的 Python %2 已无法运行，将替换为 %3。你添加的含编译代码的软件包需要重新安装。</translation>
    </message>
    <message>
        <source>To keep them working, install Python %2 again first.</source>
        <extracomment>%2 = version</extracomment>
        <translation>要让它们继续可用，请先重新安装 Python %2。</translation>
    </message>
    <message>
        <source>ROCm %1 will be replaced by %2, once all of it has been downloaded.</source>
        <extracomment>%1 = version, %2 = other version</extracomment>
        <translation>ROCm %1 将替换为 %2，替换会在新版本全部下载完成后进行。</translation>
    </message>
    <message>
        <source>The installed PyTorch has no kernels for %1.</source>
        <extracomment>%1 = target</extracomment>
        <translation>已安装的 PyTorch 没有适用于 %1 的计算内核。</translation>
    </message>
    <message>
        <source>Run the Install step with this GPU and PyTorch ticked (install --torch).</source>
        <translation>请勾选此 GPU 和 PyTorch 并运行“安装”步骤（install --torch）。</translation>
    </message>
    <message>
        <source>Tandem would put its own Python in %1, but that folder holds someone else&apos;s files.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>Tandem 需要将自用的 Python 放入 %1，但该文件夹中有不属于 Tandem 的文件。</translation>
    </message>
    <message>
        <source>Choose another install folder, or install Python yourself.</source>
        <translation>请选择其他安装文件夹，或自行安装 Python。</translation>
    </message>
    <message>
        <source>%1 has PyTorch, but not for Python %2.</source>
        <extracomment>%1 = index, %2 = version</extracomment>
        <translation>%1 中有 PyTorch，但不适用于 Python %2。</translation>
    </message>
    <message>
        <source>Make the venv with a Python that it serves, such as 3.12, or install without PyTorch.</source>
        <translation>请用该软件源支持的 Python（如 3.12）创建 venv，或在安装时不选 PyTorch。</translation>
    </message>
    <message>
        <source>PyTorch stopped with an error on %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>PyTorch 在 %1 上出错并停止。</translation>
    </message>
    <message>
        <source>Its last lines say why. If they name a missing file or kernel, run the Install step with PyTorch ticked.</source>
        <translation>其输出的最后几行说明了原因。如果其中提到缺少文件或计算内核，请勾选 PyTorch 并运行“安装”步骤。</translation>
    </message>
    <message>
        <source>PyTorch %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>已安装 PyTorch %1。</translation>
    </message>
    <message>
        <source>Run the Install step with PyTorch ticked (install --torch), which replaces it.</source>
        <translation>请勾选 PyTorch 并运行“安装”步骤（install --torch），以替换它。</translation>
    </message>
    <message>
        <source>PyTorch could not be tried on this PC.</source>
        <translation>无法在这台电脑上试运行 PyTorch。</translation>
    </message>
    <message>
        <source>PyTorch %1 does not go with %2.</source>
        <extracomment>%1 = version, %2 = packages</extracomment>
        <translation>PyTorch %1 与 %2 不配套。</translation>
    </message>
    <message>
        <source>Run the Install step with PyTorch ticked (install --torch), which installs a matching set.</source>
        <translation>请勾选 PyTorch 并运行“安装”步骤（install --torch），以安装配套的版本。</translation>
    </message>
    <message>
        <source>PyTorch does not find %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>PyTorch 找不到 %1。</translation>
    </message>
    <message>
        <source>Update the AMD driver, restart, and test again.</source>
        <translation>请更新 AMD 驱动程序，重启后重新测试。</translation>
    </message>
    <message>
        <source>Do not trust results from this GPU. Undo any overclock, update the driver, and test again.</source>
        <translation>不要信任此 GPU 的结果。请取消所有超频，更新驱动程序，然后重新测试。</translation>
    </message>
    <message>
        <source>The Python in %1 does not run, or is not a 64-bit one.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中的 Python 无法运行，或不是 64 位版本。</translation>
    </message>
    <message>
        <source>Have that app make its venv again, then come back.</source>
        <translation>请让该应用重新创建其 venv，然后再回到这里。</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>已安装 %1。</translation>
    </message>
    <message>
        <source>%1 is installed, and works once Windows has restarted.</source>
        <extracomment>%1 = program</extracomment>
        <translation>已安装 %1，重启 Windows 后即可使用。</translation>
    </message>
    <message>
        <source>Restart the PC.</source>
        <translation>请重启电脑。</translation>
    </message>
    <message>
        <source>winget could not install %1.</source>
        <extracomment>%1 = program</extracomment>
        <translation>winget 无法安装 %1。</translation>
    </message>
    <message>
        <source>Its last lines say why. You can also install it yourself, from %2</source>
        <extracomment>%2 = link</extracomment>
        <translation>其输出的最后几行说明了原因。你也可以从此处自行安装：%2</translation>
    </message>
    <message>
        <source>winget, Windows&apos; package manager, is not on this PC.</source>
        <translation>这台电脑上没有 winget（Windows 程序包管理器）。</translation>
    </message>
    <message>
        <source>Install the program yourself, from %1</source>
        <extracomment>%1 = link</extracomment>
        <translation>请从此处自行安装该程序：%1</translation>
    </message>
    <message>
        <source>No downloaded files are kept.</source>
        <translation>没有保留任何已下载的文件。</translation>
    </message>
    <message>
        <source>%1 will be deleted for good, which frees %2.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>将永久删除 %1，可释放 %2。</translation>
    </message>
    <message>
        <source>%1 was not made by Tandem, so it stays as it is.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 不是 Tandem 创建的，因此保持不变。</translation>
    </message>
    <message>
        <source>%1 is deleted, which freed %2.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>已删除 %1，释放了 %2。</translation>
    </message>
    <message>
        <source>Nothing of Tandem&apos;s is installed.</source>
        <translation>没有 Tandem 安装的内容。</translation>
    </message>
    <message>
        <source>%1 also holds packages that you added, and they go with it: %2.</source>
        <extracomment>%1 = folder, %2 = packages</extracomment>
        <translation>%1 中还有你添加的软件包，它们将一并删除：%2。</translation>
    </message>
    <message>
        <source>To keep them, roll back instead.</source>
        <translation>要保留它们，请改用回滚。</translation>
    </message>
    <message>
        <source>%1 stays, because the venv that stays runs on it.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 将保留，因为保留下来的 venv 依赖它运行。</translation>
    </message>
    <message>
        <source>All that Tandem installed is removed.</source>
        <translation>Tandem 安装的所有内容均已删除。</translation>
    </message>
    <message>
        <source>The program used the integrated GPU, although there is a discrete one.</source>
        <translation>虽然有独立显卡，程序却使用了集成显卡。</translation>
    </message>
    <message>
        <source>The program has no code for the GPU&apos;s architecture.</source>
        <translation>程序中没有适用于该 GPU 架构的代码。</translation>
    </message>
    <message>
        <source>Install a build that has the GPU&apos;s gfx target, or rebuild with it in GPU_TARGETS. Where ROCm lacks the target, use a Vulkan build.</source>
        <translation>请安装包含该 GPU 的 gfx 目标架构的版本，或将该架构加入 GPU_TARGETS 后重新编译。如果 ROCm 不支持该架构，请使用 Vulkan 版。</translation>
    </message>
    <message>
        <source>rocBLAS or hipBLASLt has no kernel files for the GPU&apos;s architecture.</source>
        <translation>rocBLAS 或 hipBLASLt 没有适用于该 GPU 架构的计算内核文件。</translation>
    </message>
    <message>
        <source>Use a ROCm release that has the target. If it is the integrated GPU&apos;s, hide that GPU from the program.</source>
        <translation>请使用包含该目标架构的 ROCm 版本。如果缺少的是集成显卡的架构，请对程序隐藏该 GPU。</translation>
    </message>
    <message>
        <source>This PC has %1. Use a ROCm release that has the target, such as &quot;rocm[libraries,%3]&quot; from %4, or hide the GPU that lacks it.</source>
        <extracomment>%1 = GPUs, %3 = extras, %4 = index</extracomment>
        <translation>这台电脑有 %1。请使用包含该目标架构的 ROCm 版本（如 %4 中的“rocm[libraries,%3]”），或隐藏不受支持的 GPU。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION relabels every GPU, so one of them gets code that it cannot run.</source>
        <translation>HSA_OVERRIDE_GFX_VERSION 会改写每个 GPU 的架构标识，因此其中一个会得到它无法运行的代码。</translation>
    </message>
    <message>
        <source>Remove the variable, or run one process for each GPU, with its own value.</source>
        <translation>请删除该变量，或为每个 GPU 各运行一个进程，并分别设置该变量的值。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION is set, but it does nothing on Windows.</source>
        <translation>已设置 HSA_OVERRIDE_GFX_VERSION，但它在 Windows 上不起作用。</translation>
    </message>
    <message>
        <source>A visibility variable hides the GPU from the program.</source>
        <translation>某个控制可见性的变量对程序隐藏了 GPU。</translation>
    </message>
    <message>
        <source>The same GPU has different numbers in different programs.</source>
        <translation>同一个 GPU 在不同程序中的编号不同。</translation>
    </message>
    <message>
        <source>Go by the PCI address, not the number. &quot;tandem-cli run --gpu ADDRESS -- PROGRAM&quot; works the number out at each start.</source>
        <translation>请以 PCI 地址而不是编号为准。“tandem-cli run --gpu ADDRESS -- PROGRAM”会在每次启动时确定编号。</translation>
    </message>
    <message>
        <source>HIP started, but found no GPU.</source>
        <translation>HIP 已启动，但未找到 GPU。</translation>
    </message>
    <message>
        <source>The AMD driver is too old for this program&apos;s ROCm.</source>
        <translation>AMD 驱动程序对此程序的 ROCm 而言过旧。</translation>
    </message>
    <message>
        <source>Update the AMD driver, and restart the PC.</source>
        <translation>请更新 AMD 驱动程序，然后重启电脑。</translation>
    </message>
    <message>
        <source>The driver&apos;s HIP runtime in System32 is loaded instead of the program&apos;s own.</source>
        <translation>加载的是 System32 中驱动程序的 HIP 运行时，而不是程序自带的。</translation>
    </message>
    <message>
        <source>Copy the program&apos;s own amdhip64_7.dll, amd_comgr.dll and rocm_kpack.dll into the folder of its .exe. Changing PATH does not help.</source>
        <translation>请将程序自带的 amdhip64_7.dll、amd_comgr.dll 和 rocm_kpack.dll 复制到其 .exe 所在的文件夹。修改 PATH 没有用。</translation>
    </message>
    <message>
        <source>A ROCm library that the program needs could not be found.</source>
        <translation>找不到程序所需的某个 ROCm 库。</translation>
    </message>
    <message>
        <source>Add the bin folder of the matching ROCm to the program&apos;s PATH and open a new terminal, or copy its DLLs beside the program.</source>
        <translation>请将对应 ROCm 的 bin 文件夹加入程序的 PATH 并打开新终端，或将其中的 DLL 复制到程序所在的文件夹。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ runtime is missing or too old.</source>
        <translation>Microsoft C++ 运行库缺失或过旧。</translation>
    </message>
    <message>
        <source>Smart App Control, or your organisation&apos;s policy, blocked an unsigned file.</source>
        <translation>智能应用控制或你所在组织的策略阻止了一个未签名的文件。</translation>
    </message>
    <message>
        <source>Only turning Smart App Control off is known to help. That lowers this PC&apos;s protection, so the choice is yours. On a managed PC, ask its administrator.</source>
        <translation>目前已知有效的办法只有关闭智能应用控制。这会降低这台电脑的防护能力，因此由你决定。如果电脑由组织管理，请咨询管理员。</translation>
    </message>
    <message>
        <source>The GPU hung or faulted, and its work was aborted. The text does not show why.</source>
        <translation>GPU 停止响应或出错，其任务已中止。从此文本中看不出原因。</translation>
    </message>
    <message>
        <source>Try smaller batches or another driver release. For work that is simply long, AMD advises a larger TdrDelay.</source>
        <translation>请尝试减小批大小或换用其他版本的驱动程序。如果只是任务耗时较长，AMD 建议调高 TdrDelay。</translation>
    </message>
    <message>
        <source>The HIP compiler found no C++ standard library. MIOpen needs one even when you compile nothing yourself.</source>
        <translation>HIP 编译器未找到 C++ 标准库。即使你自己不编译任何内容，MIOpen 也需要它。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ library is newer than this ROCm&apos;s compiler understands.</source>
        <translation>Microsoft 的 C++ 库过新，此 ROCm 的编译器无法识别。</translation>
    </message>
    <message>
        <source>Choose an older MSVC toolset, such as 14.44, or use a newer ROCm.</source>
        <translation>请选择较旧的 MSVC 工具集（如 14.44），或使用更新的 ROCm。</translation>
    </message>
    <message>
        <source>HIP_PATH points at one ROCm while the compiler of another one runs.</source>
        <translation>HIP_PATH 指向一个 ROCm，而运行的却是另一个 ROCm 的编译器。</translation>
    </message>
    <message>
        <source>The installed PyTorch is built for the CPU or for NVIDIA, not for ROCm.</source>
        <translation>已安装的 PyTorch 是 CPU 版或 NVIDIA 版，不是 ROCm 版。</translation>
    </message>
    <message>
        <source>torch and torchvision or torchaudio come from different builds.</source>
        <translation>torch 与 torchvision 或 torchaudio 来自不同的构建版本。</translation>
    </message>
    <message>
        <source>Install all three again in one command, from one index and one release.</source>
        <translation>请用一条命令，从同一软件源的同一发布版本重新安装这三个软件包。</translation>
    </message>
    <message>
        <source>This PyTorch was built without torch.distributed, and a library expects it.</source>
        <translation>此 PyTorch 在构建时未包含 torch.distributed，而某个库需要它。</translation>
    </message>
    <message>
        <source>Update that library to a version that checks for it, or use a PyTorch that has it. For several GPUs, run one process on each.</source>
        <translation>请将该库更新到会先检查此模块的版本，或使用包含此模块的 PyTorch。有多个 GPU 时，请在每个 GPU 上各运行一个进程。</translation>
    </message>
    <message>
        <source>There is no package for this version of Python.</source>
        <translation>没有适用于此 Python 版本的软件包。</translation>
    </message>
    <message>
        <source>Make the venv again with a version that the index serves. &quot;py -3.12 -m venv&quot; is the safest choice.</source>
        <translation>请用软件源支持的版本重新创建 venv。“py -3.12 -m venv”是最稳妥的选择。</translation>
    </message>
    <message>
        <source>This package index has nothing for your system or your GPU&apos;s family.</source>
        <translation>此软件源中没有适用于你的系统或 GPU 系列的软件包。</translation>
    </message>
    <message>
        <source>A path is longer than the 260 characters that Windows allows by default.</source>
        <translation>某个路径超过了 Windows 默认允许的 260 个字符。</translation>
    </message>
    <message>
        <source>Enable long paths in Windows, or use short folders for the install and for TEMP.</source>
        <translation>请在 Windows 中启用长路径，或为安装位置和 TEMP 使用路径较短的文件夹。</translation>
    </message>
    <message>
        <source>The download could not get through the proxy.</source>
        <translation>无法通过代理下载。</translation>
    </message>
    <message>
        <source>Correct or clear HTTPS_PROXY, ALL_PROXY, the proxy in pip.ini, or Windows&apos; proxy setting. A proxy&apos;s own address usually starts with http://.</source>
        <translation>请更正或清除 HTTPS_PROXY、ALL_PROXY、pip.ini 中的代理或 Windows 的代理设置。代理本身的地址通常以 http:// 开头。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted.</source>
        <translation>服务器的证书不受信任。</translation>
    </message>
    <message>
        <source>Check this PC&apos;s clock. If a company gateway or an antivirus inspects your traffic, give pip its root certificate with --cert. Keep verification on.</source>
        <translation>请检查这台电脑的时钟。如果公司网关或防病毒软件会检查你的网络流量，请用 --cert 将其根证书提供给 pip。不要关闭证书验证。</translation>
    </message>
    <message>
        <source>A drive ran out of space.</source>
        <translation>某个驱动器的空间已用完。</translation>
    </message>
    <message>
        <source>Free some space. Downloads are unpacked in TEMP and kept in pip&apos;s cache, so the system drive needs room too.</source>
        <translation>请释放一些空间。下载的文件会在 TEMP 中解压并保存在 pip 的缓存中，因此系统驱动器也需要空间。</translation>
    </message>
    <message>
        <source>A downloaded package does not match its checksum. Usually the download was cut off.</source>
        <translation>下载的软件包与其校验和不符。这通常是因为下载中断了。</translation>
    </message>
    <message>
        <source>Download it again with --no-cache-dir. Do not turn the check off.</source>
        <translation>请加上 --no-cache-dir 重新下载。不要关闭校验。</translation>
    </message>
    <message>
        <source>The Python environment was moved after it was made, and its launchers still hold the old path.</source>
        <translation>Python 环境在创建后被移动过，其启动程序仍记着旧路径。</translation>
    </message>
    <message>
        <source>Make the environment again where it is now, or reinstall the ROCm packages with &quot;python -m pip install --force-reinstall&quot;.</source>
        <translation>请在当前位置重新创建该环境，或用“python -m pip install --force-reinstall”重新安装 ROCm 软件包。</translation>
    </message>
    <message>
        <source>A ROCm tool cut a path at a space.</source>
        <translation>某个 ROCm 工具在空格处截断了路径。</translation>
    </message>
    <message>
        <source>Make the environment in a folder that has no space anywhere in its path.</source>
        <translation>请在整个路径都不含空格的文件夹中创建环境。</translation>
    </message>
    <message>
        <source>A library could not open a file whose path has letters outside ASCII.</source>
        <translation>某个库无法打开路径中含有非 ASCII 字符的文件。</translation>
    </message>
    <message>
        <source>Try pointing MIOPEN_CUSTOM_CACHE_DIR and TEMP at a folder with a plain name, such as C:\Temp. No fix is confirmed.</source>
        <translation>请尝试将 MIOPEN_CUSTOM_CACHE_DIR 和 TEMP 指向纯英文路径的文件夹，如 C:\Temp。目前还没有确认有效的修复方法。</translation>
    </message>
    <message>
        <source>Python read or wrote text in the wrong code page. That does not show a fault in the GPU or ROCm.</source>
        <translation>Python 读写文本时使用了错误的代码页。这并不表示 GPU 或 ROCm 有故障。</translation>
    </message>
    <message>
        <source>Update the package. If the error names a code page such as gbk, set PYTHONUTF8=1.</source>
        <translation>请更新该软件包。如果错误信息提到 gbk 之类的代码页，请设置 PYTHONUTF8=1。</translation>
    </message>
    <message>
        <source>Ollama left out the integrated GPU, and runs on the CPU.</source>
        <translation>Ollama 排除了集成显卡，正在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Ollama could not start a GPU, and runs on the CPU.</source>
        <translation>Ollama 无法启动 GPU，正在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, or set OLLAMA_VULKAN=1. With OLLAMA_DEBUG=2, its log shows why the GPU failed.</source>
        <translation>请更新 Ollama 和 AMD 驱动程序，或设置 OLLAMA_VULKAN=1。设置 OLLAMA_DEBUG=2 后，其日志会显示 GPU 失败的原因。</translation>
    </message>
    <message>
        <source>This PC has %1. Update Ollama and the AMD driver, or set OLLAMA_VULKAN=1. With OLLAMA_DEBUG=2, its log shows why the GPU failed.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>这台电脑有 %1。请更新 Ollama 和 AMD 驱动程序，或设置 OLLAMA_VULKAN=1。设置 OLLAMA_DEBUG=2 后，其日志会显示 GPU 失败的原因。</translation>
    </message>
    <message>
        <source>Ollama unloaded one model to make room for another.</source>
        <translation>Ollama 将一个模型移出了显存，以便为另一个腾出空间。</translation>
    </message>
    <message>
        <source>Shorten the context, or run one server for each GPU. If the line says system_limited=true, leave more RAM to the system.</source>
        <translation>请缩短上下文，或为每个 GPU 各运行一个服务器。如果该行显示 system_limited=true，请给系统留出更多内存。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>GPU 显存不足。</translation>
    </message>
    <message>
        <source>Put fewer layers on the GPU, shorten the context, or use a smaller model or batch.</source>
        <translation>请减少放到 GPU 上的层数、缩短上下文，或使用更小的模型或批大小。</translation>
    </message>
    <message>
        <source>The share of memory that is set aside for the integrated GPU is too small, or leaves the system too little.</source>
        <translation>划给集成显卡的内存太少，或留给系统的内存太少。</translation>
    </message>
    <message>
        <source>Change it in the firmware, or under Variable Graphics Memory in AMD Software. On a 128 GB PC with Windows, half is a good share.</source>
        <translation>请在固件 (BIOS) 或 AMD Software 的“可变显存”中调整。对于 128 GB 内存的 Windows 电脑，划出一半比较合适。</translation>
    </message>
    <message>
        <source>A model that is split over two GPUs wrote nonsense. Direct copies between GPUs corrupt data on some PCs.</source>
        <translation>拆分到两个 GPU 上的模型输出了乱码。在某些电脑上，GPU 之间直接复制会损坏数据。</translation>
    </message>
    <message>
        <source>Keep the model on one GPU with --split-mode none, use a Vulkan build, or build with GGML_CUDA_NO_PEER_COPY=ON.</source>
        <translation>请任选一种方法：用 --split-mode none 让模型只在一个 GPU 上运行；改用 Vulkan 版；使用 GGML_CUDA_NO_PEER_COPY=ON 编译。</translation>
    </message>
    <message>
        <source>The GPUs cannot reach each other&apos;s memory directly.</source>
        <translation>GPU 无法直接访问彼此的显存。</translation>
    </message>
    <message>
        <source>Have the program copy through system memory, or give each GPU a job of its own.</source>
        <translation>请让程序经系统内存复制数据，或让每个 GPU 执行各自的任务。</translation>
    </message>
    <message>
        <source>This text is not recognised: it proves none of the causes that Tandem knows.</source>
        <translation>无法识别此文本：它不能证实 Tandem 已知的任何原因。</translation>
    </message>
    <message>
        <source>Give the program&apos;s whole output, from its first line. Tandem knows pip, PyTorch, clang, llama.cpp and Ollama.</source>
        <translation>请提供程序从第一行起的完整输出。Tandem 能识别 pip、PyTorch、clang、llama.cpp 和 Ollama。</translation>
    </message>
    <message>
        <source>OLLAMA_HOST is %1, which is not this PC&apos;s own loopback address, so Tandem does not contact it.</source>
        <extracomment>%1 = address</extracomment>
        <translation>OLLAMA_HOST 为 %1，不是这台电脑自己的环回地址，因此 Tandem 不会连接它。</translation>
    </message>
    <message>
        <source>If Ollama is on this PC, start its app, or remove OLLAMA_HOST.</source>
        <translation>如果 Ollama 在这台电脑上，请启动其应用，或删除 OLLAMA_HOST。</translation>
    </message>
    <message>
        <source>This server was not started by the Ollama app, so Tandem cannot read its log, and does not know its GPUs or settings.</source>
        <translation>此服务器不是由 Ollama 应用启动的，因此 Tandem 无法读取其日志，也不知道其 GPU 和设置。</translation>
    </message>
    <message>
        <source>Ollama does not answer at %1. It may still be looking for GPUs, which can take a few minutes.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1 上的 Ollama 没有响应。它可能仍在查找 GPU，这可能需要几分钟。</translation>
    </message>
    <message>
        <source>Wait, and check again. If it stays silent, quit Ollama and start it again.</source>
        <translation>请稍等，然后重新检查。如果仍无响应，请退出 Ollama 并重新启动。</translation>
    </message>
    <message>
        <source>Ollama is not installed.</source>
        <translation>未安装 Ollama。</translation>
    </message>
    <message>
        <source>Get it from %1, and check again.</source>
        <extracomment>%1 = link</extracomment>
        <translation>请从 %1 获取，然后重新检查。</translation>
    </message>
    <message>
        <source>Ollama is installed, but not running.</source>
        <translation>Ollama 已安装，但未运行。</translation>
    </message>
    <message>
        <source>Start Ollama, and check again.</source>
        <translation>请启动 Ollama，然后重新检查。</translation>
    </message>
    <message>
        <source>Other computers can reach this Ollama, and it asks nobody for a password. Tandem did not set this.</source>
        <translation>其他电脑可以访问此 Ollama，且无需密码。这不是 Tandem 设置的。</translation>
    </message>
    <message>
        <source>If you do not want that, turn off network exposure in Ollama&apos;s settings, and check OLLAMA_HOST.</source>
        <translation>如果不希望这样，请在 Ollama 的设置中关闭对网络开放的选项，并检查 OLLAMA_HOST。</translation>
    </message>
    <message>
        <source>Another program is using Ollama&apos;s address, %1.</source>
        <extracomment>%1 = address</extracomment>
        <translation>其他程序正在使用 Ollama 的地址 %1。</translation>
    </message>
    <message>
        <source>Close that program, or give Ollama another port in OLLAMA_HOST.</source>
        <translation>请关闭该程序，或在 OLLAMA_HOST 中为 Ollama 指定其他端口。</translation>
    </message>
    <message>
        <source>Ollama %1 is running at %2.</source>
        <extracomment>%1 = version, %2 = address</extracomment>
        <translation>Ollama %1 正在 %2 上运行。</translation>
    </message>
    <message>
        <source>Ollama&apos;s server ended instead of starting.</source>
        <translation>Ollama 的服务器未能启动，已退出。</translation>
    </message>
    <message>
        <source>Read its last words in the details. Updating or reinstalling Ollama often helps.</source>
        <translation>请在详细信息中查看它最后的输出。更新或重新安装 Ollama 通常能解决问题。</translation>
    </message>
    <message>
        <source>Ollama found no GPU that it can use, so every model runs slowly on the CPU.</source>
        <translation>Ollama 未找到可用的 GPU，因此所有模型都在 CPU 上运行，速度较慢。</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and restart Ollama. With OLLAMA_DEBUG=2, its log shows why.</source>
        <translation>请更新 Ollama 和 AMD 驱动程序，然后重启 Ollama。设置 OLLAMA_DEBUG=2 后，其日志会显示原因。</translation>
    </message>
    <message>
        <source>Ollama uses %1 through %2, with %3 free.</source>
        <extracomment>%1 = GPU, %2 = backend, %3 = size</extracomment>
        <translation>Ollama 通过 %2 使用 %1，可用显存为 %3。</translation>
    </message>
    <message>
        <source>Ollama does not list %1, and its log does not say why.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama 未列出 %1，其日志也没有说明原因。</translation>
    </message>
    <message>
        <source>Ollama left out %1, because the AMD driver is too old for it.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama 排除了 %1，因为 AMD 驱动程序对它而言过旧。</translation>
    </message>
    <message>
        <source>Update the AMD driver, and restart Ollama.</source>
        <translation>请更新 AMD 驱动程序，然后重启 Ollama。</translation>
    </message>
    <message>
        <source>Ollama left out %1, because its first test of that GPU failed.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama 排除了 %1，因为对该 GPU 的初始测试失败了。</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and restart Ollama.</source>
        <translation>请更新 Ollama 和 AMD 驱动程序，然后重启 Ollama。</translation>
    </message>
    <message>
        <source>Ollama does not list %1, and %2 is set, which hides GPUs from it.</source>
        <extracomment>%1 = GPU, %2 = variable</extracomment>
        <translation>Ollama 未列出 %1，而且已设置 %2，该变量会对它隐藏 GPU。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, which corrects HIP_VISIBLE_DEVICES. Remove any other such variable yourself.</source>
        <translation>请开启 Tandem 的 Ollama 开关，它会更正 HIP_VISIBLE_DEVICES。其他此类变量请自行删除。</translation>
    </message>
    <message>
        <source>Ollama left out %1, as it does most iGPUs unless it is told otherwise.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama 排除了 %1；除非另行设置，它会排除大多数集成显卡。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle to admit it.</source>
        <translation>请开启 Tandem 的 Ollama 开关，让 Ollama 使用它。</translation>
    </message>
    <message>
        <source>Ollama left out %1, because its own ROCm has no kernels for %2.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>Ollama 排除了 %1，因为其自带的 ROCm 没有适用于 %2 的计算内核。</translation>
    </message>
    <message>
        <source>Update Ollama, or set OLLAMA_VULKAN=1 so that it can use this GPU through Vulkan.</source>
        <translation>请更新 Ollama，或设置 OLLAMA_VULKAN=1，让它通过 Vulkan 使用此 GPU。</translation>
    </message>
    <message>
        <source>Ollama left out %1 because it is an iGPU, and has no other, so every model runs on the CPU.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama 因 %1 是集成显卡而排除了它，又没有其他 GPU 可用，因此所有模型都在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, which sets OLLAMA_IGPU_ENABLE=1 and restarts Ollama.</source>
        <translation>请开启 Tandem 的 Ollama 开关，它会设置 OLLAMA_IGPU_ENABLE=1 并重启 Ollama。</translation>
    </message>
    <message>
        <source>Ollama unloaded %1 to make room, so the models cannot answer at once.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama 为腾出空间将 %1 移出了显存，因此这些模型无法同时回答。</translation>
    </message>
    <message>
        <source>Ollama is limited to one loaded model, so using a second one unloads the first.</source>
        <translation>Ollama 被限制为只加载一个模型，因此使用第二个模型时，第一个会被移出显存。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, which raises the limit to two.</source>
        <translation>请开启 Tandem 的 Ollama 开关，它会将上限提高到两个。</translation>
    </message>
    <message>
        <source>Even your two smallest models, which need %1 and %2, do not fit in the GPUs together, so each unloads the other.</source>
        <extracomment>%1 = size, %2 = other size</extracomment>
        <translation>即使是你最小的两个模型（分别需要 %1 和 %2），GPU 也无法同时容纳，因此加载一个就会将另一个移出显存。</translation>
    </message>
    <message>
        <source>Shorten the context length, or choose a smaller model. An iGPU can use no more than the free system memory.</source>
        <translation>请缩短上下文长度，或选择更小的模型。集成显卡能使用的内存不会超过可用的系统内存。</translation>
    </message>
    <message>
        <source>OLLAMA_SCHED_SPREAD is on, so Ollama spreads a model that is not pinned over all GPUs.</source>
        <translation>OLLAMA_SCHED_SPREAD 已开启，因此 Ollama 会把未绑定的模型分散到所有 GPU 上。</translation>
    </message>
    <message>
        <source>Remove that variable to keep each model on one GPU.</source>
        <translation>要让每个模型只在一个 GPU 上运行，请删除该变量。</translation>
    </message>
    <message>
        <source>The answer from %1 is not one that Ollama gives.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1 的响应不是来自 Ollama。</translation>
    </message>
    <message>
        <source>Check that no other program is using that address, and restart Ollama.</source>
        <translation>请确认没有其他程序在使用该地址，然后重启 Ollama。</translation>
    </message>
    <message>
        <source>Ollama reported an error: %1</source>
        <extracomment>%1 = reason</extracomment>
        <translation>Ollama 报告了错误：%1</translation>
    </message>
    <message>
        <source>Try again. Ollama&apos;s own log may say more.</source>
        <translation>请重试。Ollama 自己的日志中可能有更多信息。</translation>
    </message>
    <message>
        <source>Ollama at %1 gave no answer for %2 seconds.</source>
        <extracomment>%1 = address, %2 = number</extracomment>
        <translation>%1 上的 Ollama 在 %2 秒内没有响应。</translation>
    </message>
    <message>
        <source>Restart Ollama, and try again. If a large model needs longer to load, raise OLLAMA_LOAD_TIMEOUT.</source>
        <translation>请重启 Ollama 后重试。如果大模型需要更长的加载时间，请调高 OLLAMA_LOAD_TIMEOUT。</translation>
    </message>
    <message>
        <source>The connection to Ollama at %1 failed, so its server has probably ended.</source>
        <extracomment>%1 = address</extracomment>
        <translation>与 %1 上的 Ollama 连接失败，其服务器很可能已退出。</translation>
    </message>
    <message>
        <source>Start Ollama, and try again.</source>
        <translation>请启动 Ollama，然后重试。</translation>
    </message>
    <message>
        <source>Ollama&apos;s own log shows that the settings are in force.</source>
        <translation>Ollama 自己的日志显示设置已生效。</translation>
    </message>
    <message>
        <source>Ollama is starting again. Tandem did not wait to confirm its settings.</source>
        <translation>Ollama 正在重新启动。Tandem 没有等待确认其设置。</translation>
    </message>
    <message>
        <source>The settings are stored, but without Ollama&apos;s log Tandem cannot confirm that they are in force.</source>
        <translation>设置已保存，但没有 Ollama 的日志，Tandem 无法确认是否已生效。</translation>
    </message>
    <message>
        <source>The settings are stored, and apply when Ollama next starts. It is not running, so they are not confirmed.</source>
        <translation>设置已保存，将在 Ollama 下次启动时生效。它当前未运行，因此尚未确认。</translation>
    </message>
    <message>
        <source>Ollama has loaded %1 in the meantime, and this would unload it. Nothing was changed.</source>
        <extracomment>%1 = models</extracomment>
        <translation>Ollama 在此期间加载了 %1，而此操作会将它移出显存。未做任何更改。</translation>
    </message>
    <message>
        <source>Try again when that model is no longer needed.</source>
        <translation>请在不再需要该模型时重试。</translation>
    </message>
    <message>
        <source>Tandem is running as an administrator, and will not give Ollama those rights.</source>
        <translation>Tandem 正以管理员身份运行，不会将该权限交给 Ollama。</translation>
    </message>
    <message>
        <source>Start Tandem again in the ordinary way.</source>
        <translation>请以普通方式重新启动 Tandem。</translation>
    </message>
    <message>
        <source>Ollama could not be stopped.</source>
        <translation>无法停止 Ollama。</translation>
    </message>
    <message>
        <source>Quit it from its icon beside the clock, and try again.</source>
        <translation>请通过任务栏时钟旁的图标退出它，然后重试。</translation>
    </message>
    <message>
        <source>The Ollama toggle is off: none of Tandem&apos;s settings for it are stored.</source>
        <translation>Ollama 开关已关闭：未保存 Tandem 的任何相关设置。</translation>
    </message>
    <message>
        <source>The Ollama toggle is on.</source>
        <translation>Ollama 开关已开启。</translation>
    </message>
    <message>
        <source>This server was not started by the Ollama app, so Tandem leaves it running with its old settings.</source>
        <translation>此服务器不是由 Ollama 应用启动的，因此 Tandem 让它按原有设置继续运行。</translation>
    </message>
    <message>
        <source>Stop it, and start it again from a new terminal.</source>
        <translation>请停止它，然后从新终端重新启动。</translation>
    </message>
    <message>
        <source>Tandem is running as an administrator, so it did not restart Ollama, which still has its old settings.</source>
        <translation>Tandem 正以管理员身份运行，因此没有重启 Ollama，Ollama 仍在使用原有设置。</translation>
    </message>
    <message>
        <source>Quit Ollama from its icon beside the clock, and start it again.</source>
        <translation>请通过任务栏时钟旁的图标退出 Ollama，然后重新启动。</translation>
    </message>
    <message>
        <source>The running Ollama has another value of %1 than the one that is stored.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>正在运行的 Ollama 使用的 %1 值与已保存的不同。</translation>
    </message>
    <message>
        <source>Apply the toggle again, or quit Ollama and start it from the Start menu.</source>
        <translation>请重新应用开关，或退出 Ollama 后从“开始”菜单启动它。</translation>
    </message>
    <message>
        <source>The Ollama app did not quit when asked, so Tandem ended it.</source>
        <translation>Ollama 应用未按请求退出，因此 Tandem 强制结束了它。</translation>
    </message>
    <message>
        <source>Ollama uses a context length of %1, not the stored one. The Context length setting of the Ollama app overrides OLLAMA_CONTEXT_LENGTH.</source>
        <extracomment>%1 = number</extracomment>
        <translation>Ollama 使用的上下文长度是 %1，而不是已保存的值。Ollama 应用的“Context length”设置优先于 OLLAMA_CONTEXT_LENGTH。</translation>
    </message>
    <message>
        <source>Change it in Ollama&apos;s settings if models no longer fit. If you have not set it there, restart Ollama.</source>
        <translation>如果模型因此放不下，请在 Ollama 的设置中更改它。如果你没有在那里设置过，请重启 Ollama。</translation>
    </message>
    <message>
        <source>Ollama has these models loaded: %1. They will be unloaded, and any answer under way will be cut off.</source>
        <extracomment>%1 = models</extracomment>
        <translation>Ollama 已加载以下模型：%1。它们将被移出显存，正在生成的回答会中断。</translation>
    </message>
    <message>
        <source>Check that it is still installed, and that security software is not blocking it.</source>
        <translation>请确认它未被卸载，且没有被安全软件阻止。</translation>
    </message>
    <message>
        <source>This sandbox uses a real Ollama, but lacks the program or an address of its own.</source>
        <translation>此沙盒使用真实的 Ollama，但缺少程序或专用地址。</translation>
    </message>
    <message>
        <source>Name the program in TANDEM_OLLAMA, and store an OLLAMA_HOST such as 127.0.0.1:21434 in the sandbox.</source>
        <translation>请在 TANDEM_OLLAMA 中指定程序，并在沙盒中保存 OLLAMA_HOST，如 127.0.0.1:21434。</translation>
    </message>
    <message>
        <source>%1 is not one of the GPUs that you chose.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 不在你选择的 GPU 之中。</translation>
    </message>
    <message>
        <source>Tick it in the Detect step, or name it in --gpus.</source>
        <translation>请在“检测”步骤中勾选它，或在 --gpus 中指定。</translation>
    </message>
    <message>
        <source>Neither HIP nor Ollama lists %1, so no server can be given that GPU.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>HIP 和 Ollama 都未列出 %1，因此无法将该 GPU 分配给任何服务器。</translation>
    </message>
    <message>
        <source>Check its driver with Validate.</source>
        <translation>请用“验证”检查其驱动程序。</translation>
    </message>
    <message>
        <source>%1 has been replaced since Tandem created it, so it is left as it is.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 在 Tandem 创建后被替换过，因此保持不变。</translation>
    </message>
    <message>
        <source>%1 is kept, because %2 is gone, and removing it would delete the last copy of their weights.</source>
        <extracomment>%1 = model, %2 = other model</extracomment>
        <translation>%1 将保留，因为 %2 已不存在，删除它就会删掉两者共用的最后一份权重。</translation>
    </message>
    <message>
        <source>If you no longer want it, remove it with &quot;ollama rm %1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>如果不再需要，请用“ollama rm %1”删除它。</translation>
    </message>
    <message>
        <source>%1, which Tandem created, is still there, because only a running Ollama can remove it.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Tandem 创建的 %1 仍然存在，因为只有正在运行的 Ollama 才能删除它。</translation>
    </message>
    <message>
        <source>Start Ollama, and then run &quot;tandem-cli ollama off&quot; or Roll back once more.</source>
        <translation>请启动 Ollama，然后运行“tandem-cli ollama off”或再次“回滚”。</translation>
    </message>
    <message>
        <source>The test model %1 may still be there, because Ollama did not answer.</source>
        <extracomment>%1 = model</extracomment>
        <translation>测试模型 %1 可能仍然存在，因为 Ollama 没有响应。</translation>
    </message>
    <message>
        <source>Run the test again, or remove it with &quot;ollama rm %1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>请重新运行测试，或用“ollama rm %1”删除它。</translation>
    </message>
    <message>
        <source>The model %1, which Tandem had created, was removed.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Tandem 创建的模型 %1 已删除。</translation>
    </message>
    <message>
        <source>%1 needs about %3, and %2 has %4 free. What does not fit will run on the CPU, which is much slower.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = size, %4 = other size</extracomment>
        <translation>%1 约需 %3，而 %2 的可用显存为 %4。放不下的部分将在 CPU 上运行，速度会慢得多。</translation>
    </message>
    <message>
        <source>Choose a GPU with more memory, a smaller model or a shorter context.</source>
        <translation>请选择显存更大的 GPU、更小的模型或更短的上下文。</translation>
    </message>
    <message>
        <source>Ollama has no model called &quot;%1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama 中没有名为“%1”的模型。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli ollama status&quot; to list the models that can be pinned.</source>
        <translation>请运行“tandem-cli ollama status”列出可绑定的模型。</translation>
    </message>
    <message>
        <source>You already have a model called %1, and Tandem will not replace it.</source>
        <extracomment>%1 = model</extracomment>
        <translation>你已有名为 %1 的模型，Tandem 不会替换它。</translation>
    </message>
    <message>
        <source>Rename or remove that model, and pin again.</source>
        <translation>请重命名或删除该模型，然后重新绑定。</translation>
    </message>
    <message>
        <source>No port from %1 to %2 is free for a server.</source>
        <extracomment>%1 = number, %2 = other number</extracomment>
        <translation>%1 到 %2 之间没有可供服务器使用的空闲端口。</translation>
    </message>
    <message>
        <source>Close the programs that use them, and try again.</source>
        <translation>请关闭占用这些端口的程序，然后重试。</translation>
    </message>
    <message>
        <source>%1 is not pinned.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 未绑定。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli ollama status&quot; to list the pins.</source>
        <translation>请运行“tandem-cli ollama status”列出绑定。</translation>
    </message>
    <message>
        <source>%1 is pinned to the GPU at %2, which is not attached.</source>
        <extracomment>%1 = model, %2 = address</extracomment>
        <translation>%1 绑定到了位于 %2 的 GPU，但该 GPU 未连接。</translation>
    </message>
    <message>
        <source>Attach it and restart Ollama, or take the pin away.</source>
        <translation>请连接它并重启 Ollama，或解除绑定。</translation>
    </message>
    <message>
        <source>Ollama does not put %1 on %2.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>Ollama 没有将 %1 放到 %2 上。</translation>
    </message>
    <message>
        <source>Restart Ollama so that it looks for GPUs again, and pin the model once more.</source>
        <translation>请重启 Ollama，让它重新查找 GPU，然后再次绑定该模型。</translation>
    </message>
    <message>
        <source>%1 is pinned, but no longer installed.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 已绑定，但该模型已被删除。</translation>
    </message>
    <message>
        <source>Download it again, or run &quot;tandem-cli ollama unpin %1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>请重新下载它，或运行“tandem-cli ollama unpin %1”。</translation>
    </message>
    <message>
        <source>The server at %3 could not use %2, so %1 runs on the CPU there.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = address</extracomment>
        <translation>%3 上的服务器无法使用 %2，因此 %1 在该服务器中由 CPU 运行。</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and pin the model again.</source>
        <translation>请更新 Ollama 和 AMD 驱动程序，然后重新绑定该模型。</translation>
    </message>
    <message>
        <source>Apply the toggle again, or run &quot;tandem-cli ollama on&quot;.</source>
        <translation>请重新应用开关，或运行“tandem-cli ollama on”。</translation>
    </message>
    <message>
        <source>The pin of %1 to %2 can be checked only while Ollama is running.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>只有在 Ollama 运行期间，才能检查 %1 到 %2 的绑定。</translation>
    </message>
    <message>
        <source>%1 is pinned to %2. In any Ollama client, choose the model %3.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = pinned model</extracomment>
        <translation>%1 已绑定到 %2。在任意 Ollama 客户端中选择模型 %3 即可。</translation>
    </message>
    <message>
        <source>%1 has a server of its own at %3, but Ollama does not say which of your %2 cards that one uses.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = address</extracomment>
        <translation>%1 在 %3 上有专用服务器，但 Ollama 未说明该服务器使用的是你的哪一块 %2 显卡。</translation>
    </message>
    <message>
        <source>Run the proof, which also reads each GPU&apos;s memory.</source>
        <translation>请运行实测，它还会读取每个 GPU 的显存占用。</translation>
    </message>
    <message>
        <source>%1 is pinned to %2, which has a server of its own. Point your Ollama client at %3.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = address</extracomment>
        <translation>%1 已绑定到 %2，该 GPU 有专用服务器。请将 Ollama 客户端指向 %3。</translation>
    </message>
    <message>
        <source>Pinning needs a server for each GPU here, but Tandem cannot find Ollama&apos;s program to start one.</source>
        <translation>在这台电脑上，绑定需要为每个 GPU 各启动一个服务器，但 Tandem 找不到用于启动的 Ollama 程序。</translation>
    </message>
    <message>
        <source>Put the folder of ollama.exe on your Path.</source>
        <translation>请将 ollama.exe 所在的文件夹加入你的 Path。</translation>
    </message>
    <message>
        <source>%1 and %2 share their weights, so Ollama can load only one of them at a time.</source>
        <extracomment>%1 = model, %2 = other model</extracomment>
        <translation>%1 和 %2 共用权重，因此 Ollama 一次只能加载其中一个。</translation>
    </message>
    <message>
        <source>The server that Tandem had started at %1 was stopped.</source>
        <extracomment>%1 = address</extracomment>
        <translation>Tandem 在 %1 上启动的服务器已停止。</translation>
    </message>
    <message>
        <source>HIP_VISIBLE_DEVICES hides a GPU from Ollama, so Tandem cannot yet tell how to pin a model.</source>
        <translation>HIP_VISIBLE_DEVICES 对 Ollama 隐藏了某个 GPU，因此 Tandem 还无法确定如何绑定模型。</translation>
    </message>
    <message>
        <source>Turn the toggle on first, which corrects that, and then pin the model.</source>
        <translation>请先开启 Ollama 开关以更正此问题，然后再绑定模型。</translation>
    </message>
    <message>
        <source>Tandem&apos;s own test models gave the known answer.</source>
        <translation>Tandem 自带的测试模型给出了预期的回答。</translation>
    </message>
    <message>
        <source>Two of the models share %1, because nothing tells Ollama otherwise.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>有两个模型共用 %1，因为没有为 Ollama 另行指定。</translation>
    </message>
    <message>
        <source>Pin each model to a GPU of its own.</source>
        <translation>请将每个模型绑定到各自的 GPU。</translation>
    </message>
    <message>
        <source>%2% of %1 did not fit in the GPU, and runs on the CPU.</source>
        <extracomment>%1 = model, %2 = number</extracomment>
        <translation>%1 有 %2% 未能放入 GPU，这部分在 CPU 上运行。</translation>
    </message>
    <message>
        <source>%1 runs on %2.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>%1 在 %2 上运行。</translation>
    </message>
    <message>
        <source>%1 runs on the CPU.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Neither Ollama&apos;s log nor Windows&apos; counters settle which GPU runs %1.</source>
        <extracomment>%1 = model</extracomment>
        <translation>根据 Ollama 的日志和 Windows 的计数器，都无法确定 %1 在哪个 GPU 上运行。</translation>
    </message>
    <message>
        <source>The models stayed loaded, and answered at the same time.</source>
        <translation>这些模型均保持加载状态，并同时给出了回答。</translation>
    </message>
    <message>
        <source>%1 gave a wrong answer, or none.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 回答错误或没有回答。</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and run Validate to check the GPU itself.</source>
        <translation>请更新 Ollama 和 AMD 驱动程序，并运行“验证”检查 GPU 本身。</translation>
    </message>
    <message>
        <source>Smart App Control is on. It can block ROCm&apos;s unsigned files, even after they have worked for a while.</source>
        <translation>智能应用控制已开启。它可能会阻止 ROCm 的未签名文件，即使这些文件已正常使用了一段时间。</translation>
    </message>
    <message>
        <source>AMD advises turning it off in Windows Security, under App &amp; browser control. That lowers the PC&apos;s protection and may not be reversible, so Tandem leaves the choice to you.</source>
        <translation>AMD 建议在 Windows 安全中心的“应用和浏览器控制”中关闭它。这会降低电脑的防护能力，且可能无法再开启，因此 Tandem 交由你决定。</translation>
    </message>
    <message>
        <source>Smart App Control is being evaluated, and may turn itself on and block ROCm later.</source>
        <translation>智能应用控制处于评估模式，以后可能会自动开启并阻止 ROCm。</translation>
    </message>
    <message>
        <source>If ROCm stops working one day, look in Windows Security, under App &amp; browser control.</source>
        <translation>如果 ROCm 某天无法使用，请查看 Windows 安全中心的“应用和浏览器控制”。</translation>
    </message>
    <message>
        <source>Smart App Control is off.</source>
        <translation>智能应用控制已关闭。</translation>
    </message>
    <message>
        <source>%1 needs %2 more free space.</source>
        <extracomment>%1 = drive, %2 = size</extracomment>
        <translation>%1 还需要 %2 可用空间。</translation>
    </message>
    <message>
        <source>Free some space, or choose an install folder on another drive.</source>
        <translation>请释放一些空间，或选择其他驱动器上的安装文件夹。</translation>
    </message>
    <message>
        <source>%1 has %2 free.</source>
        <extracomment>%1 = drive, %2 = size</extracomment>
        <translation>%1 有 %2 可用空间。</translation>
    </message>
    <message>
        <source>%1 has only %2 free.</source>
        <extracomment>%1 = drive, %2 = size</extracomment>
        <translation>%1 只有 %2 可用空间。</translation>
    </message>
    <message>
        <source>The drive %1 is not available.</source>
        <extracomment>%1 = drive</extracomment>
        <translation>驱动器 %1 不可用。</translation>
    </message>
    <message>
        <source>Choose an install folder on another drive.</source>
        <translation>请选择其他驱动器上的安装文件夹。</translation>
    </message>
    <message>
        <source>%1 has driver %2.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1 的驱动程序版本为 %2。</translation>
    </message>
    <message>
        <source>%1 has no AMD driver.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 没有 AMD 驱动程序。</translation>
    </message>
    <message>
        <source>Install AMD Software: Adrenalin Edition from %2 and restart the PC.</source>
        <extracomment>%2 = link</extracomment>
        <translation>请从 %2 安装 AMD Software: Adrenalin Edition，然后重启电脑。</translation>
    </message>
    <message>
        <source>The driver was not checked, because the GPUs come from pasted text.</source>
        <translation>未检查驱动程序，因为 GPU 信息来自粘贴的文本。</translation>
    </message>
    <message>
        <source>No HIP SDK is installed, and none is needed.</source>
        <translation>未安装 HIP SDK，也不需要安装。</translation>
    </message>
    <message>
        <source>Windows limits paths to 260 characters, and some of ROCm&apos;s come close.</source>
        <translation>Windows 将路径限制在 260 个字符以内，而 ROCm 的某些路径已接近此上限。</translation>
    </message>
    <message>
        <source>Keep the install folder&apos;s path short, or turn on &quot;Enable long paths&quot; in Windows&apos; advanced or developer settings.</source>
        <translation>请让安装文件夹的路径尽量短，或在 Windows 设置的“高级”或“开发者选项”中打开“启用长路径”。</translation>
    </message>
    <message>
        <source>Long paths are turned on.</source>
        <translation>已启用长路径。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ build tools %1 are installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>已安装 Microsoft C++ 生成工具 %1。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ build tools are not installed. They are optional.</source>
        <translation>未安装 Microsoft C++ 生成工具。这是可选组件。</translation>
    </message>
    <message>
        <source>To compile HIP programs yourself, install Visual Studio Build Tools, with the wizard&apos;s button or &quot;tandem-cli get build-tools&quot;.</source>
        <translation>要自行编译 HIP 程序，请通过向导中的按钮或“tandem-cli get build-tools”安装 C++ 生成工具（Visual Studio 生成工具）。</translation>
    </message>
    <message>
        <source>No AMD GPU was found in this PC.</source>
        <translation>在这台电脑中未找到 AMD GPU。</translation>
    </message>
    <message>
        <source>ROCm needs a Radeon card, or a Ryzen with Radeon graphics. If yours is in a dock, check its power and cable; if it is built in, check that the firmware has not turned it off.</source>
        <translation>ROCm 需要 Radeon 显卡，或集成 Radeon 显卡的锐龙 (Ryzen) 处理器。如果显卡在扩展坞中，请检查其电源和线缆；如果是内置的，请确认没有在固件 (BIOS) 中禁用。</translation>
    </message>
    <message>
        <source>Python %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>已安装 Python %1。</translation>
    </message>
    <message>
        <source>The Python in %1 works, so no other is needed.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中的 Python 可以使用，因此不需要其他 Python。</translation>
    </message>
    <message>
        <source>Python is not installed.</source>
        <translation>未安装 Python。</translation>
    </message>
    <message>
        <source>Nothing to do: Install fetches Python %1 into the install folder, for its own use.</source>
        <extracomment>%1 = version</extracomment>
        <translation>无需操作：“安装”步骤会将 Python %1 下载到安装文件夹，供其专用。</translation>
    </message>
    <message>
        <source>Python is not installed: the &quot;python&quot; on this PC only opens the Microsoft Store.</source>
        <translation>未安装 Python：这台电脑上的“python”只会打开 Microsoft Store。</translation>
    </message>
    <message>
        <source>%1 did not answer as Python does.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 的响应不像是 Python。</translation>
    </message>
    <message>
        <source>Name the full path of a python.exe, or let Tandem find one.</source>
        <translation>请指定 python.exe 的完整路径，或让 Tandem 自行查找。</translation>
    </message>
    <message>
        <source>No suitable Python was found. ROCm needs a 64-bit Python from %1 to %2 that can make a venv.</source>
        <extracomment>%1 = oldest, %2 = newest</extracomment>
        <translation>未找到合适的 Python。ROCm 需要版本在 %1 到 %2 之间、能创建 venv 的 64 位 Python。</translation>
    </message>
    <message>
        <source>Install 64-bit Python %3 from %4 beside the one you have.</source>
        <extracomment>%3 = version, %4 = link</extracomment>
        <translation>请从 %4 安装 64 位 Python %3，与现有版本并存。</translation>
    </message>
    <message>
        <source>No Python on this PC suits ROCm, which needs a 64-bit one from %1 to %2 that can make a venv.</source>
        <extracomment>%1 = oldest, %2 = newest</extracomment>
        <translation>这台电脑上没有适合 ROCm 的 Python。ROCm 需要版本在 %1 到 %2 之间、能创建 venv 的 64 位 Python。</translation>
    </message>
    <message>
        <source>Nothing to do: Install fetches Python %3 into the install folder, and leaves yours alone.</source>
        <extracomment>%3 = version</extracomment>
        <translation>无需操作：“安装”步骤会将 Python %3 下载到安装文件夹，不会改动你的 Python。</translation>
    </message>
    <message>
        <source>The Visual C++ runtime %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>已安装 Visual C++ 运行库 %1。</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is missing, or older than %1.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Visual C++ 运行库缺失，或版本低于 %1。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s latest x64 Visual C++ Redistributable, with the wizard&apos;s button or &quot;tandem-cli get vc-runtime&quot;.</source>
        <translation>请通过向导中的按钮或“tandem-cli get vc-runtime”安装 Microsoft 最新的 x64 版 Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>This is Windows 10 (build %1). AMD supports ROCm on Windows 11 only.</source>
        <extracomment>%1 = number</extracomment>
        <translation>当前系统是 Windows 10（内部版本 %1）。AMD 仅在 Windows 11 上支持 ROCm。</translation>
    </message>
    <message>
        <source>It may work all the same. If it does not, update to Windows 11.</source>
        <translation>也许仍能使用。如果不能，请升级到 Windows 11。</translation>
    </message>
    <message>
        <source>The Windows SDK %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>已安装 Windows SDK %1。</translation>
    </message>
    <message>
        <source>The Windows SDK is not installed. It is optional.</source>
        <translation>未安装 Windows SDK。这是可选组件。</translation>
    </message>
    <message>
        <source>To compile HIP programs yourself, add it in the Visual Studio Installer.</source>
        <translation>要自行编译 HIP 程序，请在 Visual Studio Installer 中添加它。</translation>
    </message>
    <message>
        <source>Windows 11 (build %1) is supported.</source>
        <extracomment>%1 = number</extracomment>
        <translation>Windows 11（内部版本 %1）受支持。</translation>
    </message>
    <message>
        <source>The driver calls it %1, as its PCI id says.</source>
        <extracomment>%1 = target</extracomment>
        <translation>驱动程序将它识别为 %1，与其 PCI ID 一致。</translation>
    </message>
    <message>
        <source>The driver calls it %1, but its PCI id belongs to %2.</source>
        <extracomment>%1 = target, %2 = other target</extracomment>
        <translation>驱动程序将它识别为 %1，但其 PCI ID 属于 %2。</translation>
    </message>
    <message>
        <source>Remove HSA_OVERRIDE_GFX_VERSION if you have set it, and update the AMD driver. Tandem goes by the driver&apos;s word.</source>
        <translation>如果设置过 HSA_OVERRIDE_GFX_VERSION，请将其删除，并更新 AMD 驱动程序。Tandem 以驱动程序的报告为准。</translation>
    </message>
    <message>
        <source>The driver calls it %1. Tandem&apos;s catalogue lacks its PCI id, so that cannot be compared.</source>
        <extracomment>%1 = target</extracomment>
        <translation>驱动程序将它识别为 %1。Tandem 的型号表中没有其 PCI ID，因此无法比对。</translation>
    </message>
    <message>
        <source>%2 could not build %1.</source>
        <extracomment>%1 = file, %2 = ROCm stack</extracomment>
        <translation>%2 无法生成 %1。</translation>
    </message>
    <message>
        <source>The compiler&apos;s last lines say why.</source>
        <translation>编译器输出的最后几行说明了原因。</translation>
    </message>
    <message>
        <source>Building a HIP program needs Microsoft&apos;s C++ build tools and the Windows SDK, which are not installed.</source>
        <translation>生成 HIP 程序需要 Microsoft C++ 生成工具和 Windows SDK，但尚未安装。</translation>
    </message>
    <message>
        <source>Only programmers need them. They come with &quot;Desktop development with C++&quot; in the Visual Studio Build Tools.</source>
        <translation>只有程序员才需要它们。它们包含在 Visual Studio 生成工具的“使用 C++ 的桌面开发”中。</translation>
    </message>
    <message>
        <source>A HIP program was built with the clang of %1, and ran right on this GPU.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>已用 %1 的 clang 生成 HIP 程序，该程序在此 GPU 上运行正确。</translation>
    </message>
    <message>
        <source>A HIP program was built with the clang of %1, but did not run right on this GPU.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>已用 %1 的 clang 生成 HIP 程序，但该程序未能在此 GPU 上正确运行。</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; was not made, because it does not apply to these GPUs or their stack.</source>
        <extracomment>%1 = name</extracomment>
        <translation>未进行“%1”检查，因为它不适用于这些 GPU 或其软件栈。</translation>
    </message>
    <message>
        <source>Not tested, because the checks stopped before it.</source>
        <translation>未测试，因为检查在此项之前已停止。</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <translation>尚未测试。</translation>
    </message>
    <message>
        <source>The compiler of %1 crashed, as it does on a GPU that it does not know.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 的编译器已崩溃；它遇到无法识别的 GPU 时就会如此。</translation>
    </message>
    <message>
        <source>Install a newer release, or choose the other layout.</source>
        <translation>请安装更新的版本，或选择另一种布局。</translation>
    </message>
    <message>
        <source>%1 went to the GPU and came back unchanged.</source>
        <extracomment>%1 = size</extracomment>
        <translation>%1 数据传入 GPU 再传回，内容未变。</translation>
    </message>
    <message>
        <source>Data that went to %1 and back has changed in %2 of %3 values.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>数据传到 %1 再传回后，%3 个值中有 %2 个发生了变化。</translation>
    </message>
    <message>
        <source>Do not rely on this GPU yet. Reseat the card or change the dock&apos;s cable, update the AMD driver, and validate again.</source>
        <translation>暂时不要信任此 GPU 的计算结果。请重新插好显卡或更换扩展坞线缆，更新 AMD 驱动程序，然后重新验证。</translation>
    </message>
    <message>
        <source>Data from every other GPU arrived unchanged.</source>
        <translation>来自其他各 GPU 的数据均原样到达。</translation>
    </message>
    <message>
        <source>It computes %1 TFLOP/s in single precision, with right results.</source>
        <extracomment>%1 = number</extracomment>
        <translation>单精度计算速度为 %1 TFLOP/s，结果正确。</translation>
    </message>
    <message>
        <source>%1 was disconnected while it was being tested.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 在测试过程中断开了连接。</translation>
    </message>
    <message>
        <source>Check its cable and its power, attach it again, and test again.</source>
        <translation>请检查其线缆和电源，重新连接后再次测试。</translation>
    </message>
    <message>
        <source>%1 is not among the GPUs that Tandem uses.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 不在 Tandem 使用的 GPU 之中。</translation>
    </message>
    <message>
        <source>Tick it in the Detect step, or name it with --gpus.</source>
        <translation>请在“检测”步骤中勾选它，或用 --gpus 指定。</translation>
    </message>
    <message>
        <source>%1 has not been set up yet.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 尚未设置。</translation>
    </message>
    <message>
        <source>Choose &quot;Set up this GPU&quot;, or run &quot;tandem-cli setup&quot;.</source>
        <translation>请选择“设置此 GPU”，或运行“tandem-cli setup”。</translation>
    </message>
    <message>
        <source>There is too little free memory to test with.</source>
        <translation>可用显存太少，无法测试。</translation>
    </message>
    <message>
        <source>Close the programs that use the GPU, such as a game or a loaded model, and test again.</source>
        <translation>请关闭正在使用 GPU 的程序（如游戏或已加载的模型），然后重新测试。</translation>
    </message>
    <message>
        <source>After activation, &quot;hipconfig %1&quot; names %2.</source>
        <extracomment>%1 = command, %2 = folder</extracomment>
        <translation>激活后，“hipconfig %1”显示 %2。</translation>
    </message>
    <message>
        <source>After activation, &quot;hipconfig %1&quot; does not name %2.</source>
        <extracomment>%1 = command, %2 = folder</extracomment>
        <translation>激活后，“hipconfig %1”未显示 %2。</translation>
    </message>
    <message>
        <source>Repair that SDK with its installer.</source>
        <translation>请用该 SDK 的安装程序修复它。</translation>
    </message>
    <message>
        <source>%1 has no code that this GPU accepts.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 没有此 GPU 能接受的代码。</translation>
    </message>
    <message>
        <source>%1 of its memory kept a pattern and its inverse.</source>
        <extracomment>%1 = size</extracomment>
        <translation>%1 显存正确保存了测试数据及其反码。</translation>
    </message>
    <message>
        <source>The memory of %1 changed %2 of %3 values.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>%1 的显存中，%3 个值有 %2 个发生了变化。</translation>
    </message>
    <message>
        <source>Not tested, because no one runtime lists all of the GPUs.</source>
        <translation>未测试，因为没有一个运行时能列出全部 GPU。</translation>
    </message>
    <message>
        <source>No HIP runtime on this PC lists the GPUs.</source>
        <translation>这台电脑上的 HIP 运行时都未列出这些 GPU。</translation>
    </message>
    <message>
        <source>Install the AMD driver, and run the Install step. On Linux, install ROCm, or set ROCM_PATH.</source>
        <translation>请安装 AMD 驱动程序，并运行“安装”步骤。在 Linux 上，请安装 ROCm 或设置 ROCM_PATH。</translation>
    </message>
    <message>
        <source>Nothing is tested between GPUs, because there is no second one that works.</source>
        <translation>未进行 GPU 之间的测试，因为没有第二个能正常工作的 GPU。</translation>
    </message>
    <message>
        <source>Data that the runtime copied from %1 to %2 arrived changed, and no error was reported.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>运行时从 %1 复制到 %2 的数据在到达时已发生变化，且没有报错。</translation>
    </message>
    <message>
        <source>Do not split a model over these two GPUs; use them for separate programs. Update the AMD driver and ROCm, and validate again.</source>
        <translation>不要将模型拆分到这两个 GPU 上；请让它们运行各自的程序。更新 AMD 驱动程序和 ROCm，然后重新验证。</translation>
    </message>
    <message>
        <source>%1 was built for %2.</source>
        <extracomment>%1 = program, %2 = target</extracomment>
        <translation>已为 %2 生成 %1。</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <extracomment>%1 = program, %2 = number</extracomment>
        <translation>%1 已结束，退出代码为 %2。</translation>
    </message>
    <message>
        <source>Its own output says why.</source>
        <translation>它自己的输出说明了原因。</translation>
    </message>
    <message>
        <source>With ROCm %1, a program such as PyTorch may crash when it sees GPUs of two architectures.</source>
        <extracomment>%1 = version</extracomment>
        <translation>使用 ROCm %1 时，PyTorch 等程序如果看到两种架构的 GPU，可能会崩溃。</translation>
    </message>
    <message>
        <source>Open a terminal on one GPU for each program, or use ROCm %2 or later.</source>
        <extracomment>%2 = other version</extracomment>
        <translation>请为每个程序在单个 GPU 上打开终端，或使用 ROCm %2 或更高版本。</translation>
    </message>
    <message>
        <source>Data that passed through the host&apos;s memory from %1 to %2 arrived changed.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>从 %1 经主机内存传到 %2 的数据在到达时已发生变化。</translation>
    </message>
    <message>
        <source>Do not split a model over these two GPUs. Reseat the cards or change the dock&apos;s cable, update the AMD driver, and validate again.</source>
        <translation>不要将模型拆分到这两个 GPU 上。请重新插好显卡或更换扩展坞线缆，更新 AMD 驱动程序，然后重新验证。</translation>
    </message>
    <message>
        <source>It computed right while all the GPUs were working at once.</source>
        <translation>所有 GPU 同时工作时，它的计算结果正确。</translation>
    </message>
    <message>
        <source>While the other GPUs were working too, %1 computed %2 of %3 results wrongly.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>与其他 GPU 同时工作时，%1 算出的 %3 个结果中有 %2 个错误。</translation>
    </message>
    <message>
        <source>Check that the power supply can feed all the GPUs, update the AMD driver and ROCm, and validate again.</source>
        <translation>请确认电源足以为所有 GPU 供电，更新 AMD 驱动程序和 ROCm，然后重新验证。</translation>
    </message>
    <message>
        <source>Its memory moves %1 GB/s, with right results.</source>
        <extracomment>%1 = number</extracomment>
        <translation>显存读写可达 %1 GB/s，结果正确。</translation>
    </message>
    <message>
        <source>Tandem cannot tell which format %1 should have.</source>
        <extracomment>%1 = file</extracomment>
        <translation>Tandem 无法判断 %1 应使用哪种格式。</translation>
    </message>
    <message>
        <source>End the name with .html, .csv or .json.</source>
        <translation>文件名请以 .html、.csv 或 .json 结尾。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Create it, or choose another.</source>
        <translation>请创建该文件夹，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>The link of %1 carries %2 GB/s, because it came up much narrower or slower than the card can go.</source>
        <extracomment>%1 = GPU, %2 = number</extracomment>
        <translation>%1 的链路带宽为 %2 GB/s，因为链路实际的通道数或速率远低于显卡的能力。</translation>
    </message>
    <message>
        <source>That is normal in a small slot or an OCuLink dock, and slows only the loading of data. Otherwise reseat the card, and check any riser cable.</source>
        <translation>在通道较少的插槽或 OCuLink 扩展坞中，这属于正常现象，只会减慢数据加载。否则请重新插好显卡，并检查延长线。</translation>
    </message>
    <message>
        <source>The link of %1 carries %2 GB/s. The system says too little about it to tell whether that is normal.</source>
        <extracomment>%1 = GPU, %2 = number</extracomment>
        <translation>%1 的链路带宽为 %2 GB/s。系统提供的链路信息太少，无法判断是否正常。</translation>
    </message>
    <message>
        <source>The link of %1 carries only %2 GB/s of the %3 GB/s that it is rated for.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = rating</extracomment>
        <translation>%1 的链路额定带宽为 %3 GB/s，实测只有 %2 GB/s。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, and measure again. Then reseat the card; in a dock, try a short 40 Gb/s cable straight into a USB4 port.</source>
        <translation>请关闭其他正在使用 GPU 的程序并重新测量。如仍未改善，请重新插好显卡；如果使用扩展坞，请尝试用较短的 40 Gb/s 线缆直连 USB4 端口。</translation>
    </message>
    <message>
        <source>The link of %1 carries %2 GB/s of the %3 GB/s that it is rated for, which is normal.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = rating</extracomment>
        <translation>%1 的链路额定带宽为 %3 GB/s，实测为 %2 GB/s，属于正常。</translation>
    </message>
    <message>
        <source>A copy from %1 to %2 delivered wrong data, so it has no figure.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>从 %1 复制到 %2 的数据有误，因此没有测量值。</translation>
    </message>
    <message>
        <source>Run Validate, which names the part that is at fault.</source>
        <translation>请运行“验证”，它会指出有问题的部分。</translation>
    </message>
    <message>
        <source>The GPUs have no peer access. That is normal on Windows, and nothing is broken: data between them passes through the host&apos;s memory, which is slower. Programs that each use one GPU lose nothing.</source>
        <translation>GPU 之间没有对等访问。这在 Windows 上是正常的，并非故障：它们之间的数据经主机内存中转，速度较慢。只使用一个 GPU 的程序不受影响。</translation>
    </message>
    <message>
        <source>Peer access works in %1 of %2 directions. There, data goes straight from one GPU to the other.</source>
        <extracomment>%1 = number, %2 = total</extracomment>
        <translation>%2 个方向中有 %1 个可使用对等访问。在这些方向上，数据直接从一个 GPU 传到另一个。</translation>
    </message>
    <message>
        <source>ROCm&apos;s own tests were all skipped.</source>
        <translation>ROCm 自带的测试全部被跳过。</translation>
    </message>
    <message>
        <source>%1 is now installed.</source>
        <extracomment>%1 = program</extracomment>
        <translation>%1 已安装完成。</translation>
    </message>
    <message>
        <source>This release of ROCm has no &quot;%1&quot; command.</source>
        <extracomment>%1 = command</extracomment>
        <translation>这个版本的 ROCm 没有“%1”命令。</translation>
    </message>
    <message>
        <source>Nothing to do, unless one of your programs asks for it.</source>
        <translation>除非你的某个程序需要它，否则无需处理。</translation>
    </message>
    <message>
        <source>%1 stays the default ROCm, because apps that are built for it, such as those that use ZLUDA, would stop working.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 仍是默认的 ROCm，否则为它构建的应用（例如使用 ZLUDA 的应用）将无法运行。</translation>
    </message>
    <message>
        <source>Nothing to do: all else in Tandem works without this step. Only if you compile HIP programs, tick “Make it the default anyway”, or run &quot;tandem-cli rewire&quot;.</source>
        <translation>无需处理：没有这一步，Tandem 的其他功能也都能用。只有在需要编译 HIP 程序时，才请勾选“仍然设为默认”，或运行“tandem-cli rewire”。</translation>
    </message>
    <message>
        <source>%1 will no longer be the default ROCm. Apps that are built for it, such as those that use ZLUDA, may stop working.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 将不再是默认的 ROCm。为它构建的应用（例如使用 ZLUDA 的应用）可能无法运行。</translation>
    </message>
    <message>
        <source>If one does, roll back.</source>
        <translation>如果出现这种情况，请回滚。</translation>
    </message>
    <message>
        <source>Tandem will try it all the same. It is safer to update the driver from %4 and restart first.</source>
        <extracomment>%4 = link</extracomment>
        <translation>Tandem 仍会尝试。更稳妥的做法是先从 %4 更新驱动并重启。</translation>
    </message>
    <message>
        <source>ROCm on Windows is not known to support %1 (%2). Tandem will try it all the same.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>尚不确定 Windows 上的 ROCm 是否支持 %1（%2）。Tandem 仍会尝试。</translation>
    </message>
    <message>
        <source>If it fails, programs with a Vulkan mode, such as llama.cpp, can still use it.</source>
        <translation>即使失败，有 Vulkan 模式的程序（如 llama.cpp）仍然可以使用它。</translation>
    </message>
    <message>
        <source>This PC keeps the layout that it was set up with, until you choose the other.</source>
        <translation>这台电脑会保持设置时的布局，直到你选择另一种。</translation>
    </message>
    <message>
        <source>The split layout cannot use %1, because it does not list %2.</source>
        <extracomment>%1 = ROCm stack, %2 = GPU</extracomment>
        <translation>分离式布局无法使用 %1，因为它没有列出 %2。</translation>
    </message>
    <message>
        <source>The split layout cannot use %1, because its runtime does not work.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>分离式布局无法使用 %1，因为它的运行时无法工作。</translation>
    </message>
    <message>
        <source>Choose the unified layout, or repair that SDK with its installer.</source>
        <translation>请选择统一式布局，或用该 SDK 的安装程序修复它。</translation>
    </message>
    <message>
        <source>AMD does not name %2 among the GPUs that %1 supports.</source>
        <extracomment>%1 = ROCm stack, %2 = GPU</extracomment>
        <translation>AMD 没有把 %2 列为 %1 支持的 GPU。</translation>
    </message>
    <message>
        <source>Tandem will try it. If it fails, choose the unified layout.</source>
        <translation>Tandem 会尝试。如果失败，请选择统一式布局。</translation>
    </message>
    <message>
        <source>The AMD driver&apos;s own HIP runtime could not be loaded.</source>
        <translation>无法加载 AMD 驱动自带的 HIP 运行时。</translation>
    </message>
    <message>
        <source>The ROCm that Tandem installs brings its own runtime, so set-up can go on. For programs that use the driver&apos;s, install Adrenalin %1 or later from %2</source>
        <extracomment>%1 = version, %2 = link</extracomment>
        <translation>Tandem 安装的 ROCm 自带运行时，因此可以继续设置。如果有程序要用驱动的运行时，请安装 Adrenalin %1 或更高版本：%2</translation>
    </message>
    <message>
        <source>The AMD driver&apos;s own HIP runtime needs rocm_kpack.dll, which this driver package does not install.</source>
        <translation>AMD 驱动自带的 HIP 运行时需要 rocm_kpack.dll，但这个驱动包没有安装它。</translation>
    </message>
    <message>
        <source>This ROCm does not name %1 among its targets, though its kernels for it are installed.</source>
        <extracomment>%1 = target</extracomment>
        <translation>这个 ROCm 的目标列表里没有 %1，但它的计算内核已经安装。</translation>
    </message>
    <message>
        <source>Nothing to do if Tandem&apos;s own checks of each GPU pass.</source>
        <translation>只要 Tandem 自己对每个 GPU 的检查都通过，就无需处理。</translation>
    </message>
    <message>
        <source>&quot;rocm-sdk %1&quot; failed. That can happen on a PC that works.</source>
        <extracomment>%1 = command</extracomment>
        <translation>“rocm-sdk %1”失败。正常的电脑上也可能出现这种情况。</translation>
    </message>
    <message>
        <source>Some of ROCm&apos;s own tests failed: %1. That can happen on a PC that works.</source>
        <extracomment>%1 = tests</extracomment>
        <translation>ROCm 自带的部分测试失败：%1。正常的电脑上也可能出现这种情况。</translation>
    </message>
    <message>
        <source>%1 cannot be installed until Windows has restarted.</source>
        <extracomment>%1 = program</extracomment>
        <translation>重启 Windows 之后才能安装 %1。</translation>
    </message>
    <message>
        <source>Restart the PC, and try again.</source>
        <translation>请重启电脑后再试。</translation>
    </message>
    <message>
        <source>winget reports that %1 is installed, but Tandem does not find it yet.</source>
        <extracomment>%1 = program</extracomment>
        <translation>winget 报告 %1 已安装，但 Tandem 还找不到它。</translation>
    </message>
    <message>
        <source>ROCm may not fit. %3 is enough, so free some space, or choose an install folder on another drive.</source>
        <extracomment>%3 = advised size</extracomment>
        <translation>ROCm 可能装不下。有 %3 就足够，请释放一些空间，或选择其他驱动器上的安装文件夹。</translation>
    </message>
    <message>
        <source>ROCm is not known to work with the Python that you named, %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>尚不确定 ROCm 能否用于你指定的 Python：%1。</translation>
    </message>
    <message>
        <source>Tandem will try it. If that fails, let Tandem find a Python.</source>
        <translation>Tandem 会尝试。如果失败，请让 Tandem 自己查找 Python。</translation>
    </message>
    <message>
        <source>A Python on this PC brings an old Visual C++ runtime of its own, as older Anaconda does. ROCm cannot load beside that.</source>
        <translation>这台电脑上有一个 Python 自带旧的 Visual C++ 运行库（旧版 Anaconda 就是如此），ROCm 在其中无法加载。</translation>
    </message>
    <message>
        <source>Nothing to do: Install fetches Python %1 into the install folder, and leaves yours alone.</source>
        <extracomment>%1 = version</extracomment>
        <translation>无需处理：“安装”步骤会把 Python %1 下载到安装文件夹，不会改动你的 Python。</translation>
    </message>
    <message>
        <source>This version of Windows (build %1) is older than ROCm asks for.</source>
        <extracomment>%1 = number</extracomment>
        <translation>这个版本的 Windows（内部版本 %1）低于 ROCm 的要求。</translation>
    </message>
    <message>
        <source>Tandem will try all the same. If it does not work, update to Windows 11.</source>
        <translation>Tandem 仍会尝试。如果不行，请升级到 Windows 11。</translation>
    </message>
    <message>
        <source>Update the AMD driver, or choose the unified layout.</source>
        <translation>请更新 AMD 驱动，或选择统一式布局。</translation>
    </message>
    <message>
        <source>The runtime copied data from %1 to %2 before that data was ready, and no error was reported.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>运行时在数据就绪之前就把它从 %1 复制到了 %2，而且没有报错。</translation>
    </message>
    <message>
        <source>Programs that each use one GPU are safe. Do not split a model over these two GPUs until a newer AMD driver and ROCm pass this check.</source>
        <translation>各自只用一个 GPU 的程序不受影响。在更新的 AMD 驱动和 ROCm 通过这项检查之前，请不要把一个模型拆分到这两个 GPU 上。</translation>
    </message>
    <message>
        <source>The venv in %1 was made from a Python with an old Visual C++ runtime of its own. ROCm may not load beside that.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中的 venv 是用自带旧版 Visual C++ 运行库的 Python 创建的，ROCm 可能因此无法加载。</translation>
    </message>
    <message>
        <source>If ROCm does not load, delete that folder and run the set-up again. Tandem then takes another Python.</source>
        <translation>如果 ROCm 无法加载，请删除该文件夹并重新运行设置，Tandem 会改用其他 Python。</translation>
    </message>
    <message>
        <source>Give each GPU a program of its own, and update the AMD driver. The Validate step shows which GPU is at fault.</source>
        <translation>请为每个 GPU 单独运行一个程序，并更新 AMD 驱动程序。“验证”步骤会显示是哪个 GPU 出了问题。</translation>
    </message>
    <message>
        <source>Remove that setting. Tandem&apos;s own Install step uses AMD&apos;s index.</source>
        <translation>请删除该设置。Tandem 的“安装”步骤使用 AMD 的软件源。</translation>
    </message>
    <message>
        <source>The address of the index cannot be read. It is not shown here, because it may hold a password.</source>
        <translation>无法读取软件源的地址。地址中可能含有密码，因此不在此显示。</translation>
    </message>
    <message>
        <source>Write it as https://NAME:PASSWORD@HOST/PATH. In the password, signs such as / # ? must be percent-encoded.</source>
        <translation>请写成 https://NAME:PASSWORD@HOST/PATH。密码中的 / # ? 等符号必须使用百分号编码。</translation>
    </message>
    <message>
        <source>%1 has a line of JSON that is longer than %2.</source>
        <extracomment>%1 = file, %2 = size</extracomment>
        <translation>%1 中有一行 JSON 超过了 %2。</translation>
    </message>
    <message>
        <source>Save the log as plain text.</source>
        <translation>请将日志保存为纯文本。</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is &quot;%3&quot;, which Tandem does not know. It follows Windows instead.</source>
        <extracomment>%1 = file, %2 = name, %3 = value</extracomment>
        <translation>%1 中“%2”的值是“%3”，Tandem 无法识别，因此改为跟随 Windows。</translation>
    </message>
    <message>
        <source>Choose it again in the window, or write one of: %4.</source>
        <extracomment>%4 = values</extracomment>
        <translation>请在窗口中重新选择，或写成以下之一：%4。</translation>
    </message>
    <message>
        <source>The lines of this text were broken by the window that showed it, and Tandem cannot be sure how they go together.</source>
        <translation>这段文本的行被显示它的窗口折断了，Tandem 无法确定它们如何衔接。</translation>
    </message>
    <message>
        <source>Make that window wider and run the program again, or save its output to a file.</source>
        <translation>请加宽那个窗口并重新运行程序，或将输出保存到文件。</translation>
    </message>
    <message>
        <source>Name the GPU by its PCI address. If one of them is gone for good, run &quot;tandem-cli detect --forget-absent&quot;.</source>
        <translation>请用 PCI 地址指定 GPU。如果其中一个已不再使用，请运行“tandem-cli detect --forget-absent”。</translation>
    </message>
    <message>
        <source>Attach it and try again. If it is gone for good, choose “Forget it” on the page of your GPUs, or run &quot;tandem-cli detect --forget-absent&quot;.</source>
        <translation>请连接后重试。如果不再使用它，请在 GPU 页面上选择“移除记录”，或运行“tandem-cli detect --forget-absent”。</translation>
    </message>
    <message>
        <source>ROCm&apos;s own tests did not pass when they were last tried. That can happen on a PC that works.</source>
        <translation>ROCm 自带的测试上次运行时没有通过。正常工作的电脑上也可能出现这种情况。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli validate&quot;. It tries them again, and its checks of each GPU decide.</source>
        <translation>请运行“tandem-cli validate”。它会重新运行这些测试，并以对每个 GPU 的检查为准。</translation>
    </message>
    <message>
        <source>These packages have lost files: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>这些软件包丢失了文件：%1。</translation>
    </message>
    <message>
        <source>Run the Install step, or &quot;tandem-cli install&quot;. It puts them back.</source>
        <translation>请运行“安装”步骤或“tandem-cli install”。这会恢复这些文件。</translation>
    </message>
    <message>
        <source>These do not load, and will be reinstalled: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>这些软件包无法加载，将被重新安装：%1。</translation>
    </message>
    <message>
        <source>These packages need a version that is being replaced, and may stop working: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>这些软件包需要即将被替换的版本，可能会停止工作：%1。</translation>
    </message>
    <message>
        <source>Afterwards, update them or uninstall them.</source>
        <translation>之后请更新或卸载它们。</translation>
    </message>
    <message>
        <source>These packages use what is being replaced, and accept the new version: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>这些软件包使用即将被替换的内容，并且接受新版本：%1。</translation>
    </message>
    <message>
        <source>%1 (%2) is in another install folder, so it stays.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>%1（%2）位于另一个安装文件夹中，因此保留。</translation>
    </message>
    <message>
        <source>To remove it too, uninstall without naming a folder.</source>
        <translation>如需一并删除，请在卸载时不指定文件夹。</translation>
    </message>
    <message>
        <source>%1 is a link to %2 (%3). Tandem follows no link, so both stay.</source>
        <extracomment>%1 = folder, %2 = other folder, %3 = size</extracomment>
        <translation>%1 是指向 %2（%3）的链接。Tandem 不会跟随链接，因此两者都保留。</translation>
    </message>
    <message>
        <source>If you no longer need them, delete them yourself.</source>
        <translation>如果不再需要，请自行删除。</translation>
    </message>
    <message>
        <source>Everything but your own files is deleted from %1, which freed %2.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>已删除 %1 中除你自己的文件以外的所有内容，释放了 %2。</translation>
    </message>
    <message>
        <source>%1 also holds files of your own, and they stay: %2</source>
        <extracomment>%1 = folder, %2 = files</extracomment>
        <translation>%1 中还有你自己的文件，它们会保留：%2</translation>
    </message>
    <message>
        <source>Set-up is undone. The folders that are named above as staying are still there.</source>
        <translation>设置已撤销。上面注明保留的文件夹仍然存在。</translation>
    </message>
    <message>
        <source>Tandem has installed nothing in %1, so nothing was changed.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>Tandem 没有在 %1 中安装任何内容，因此未做任何更改。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli storage&quot; to see its folders.</source>
        <translation>请运行“tandem-cli storage”查看它的文件夹。</translation>
    </message>
    <message>
        <source>This text shows that the program worked, and none of the problems that Tandem knows.</source>
        <translation>这段文本表明程序运行成功，并且没有 Tandem 已知的问题。</translation>
    </message>
    <message>
        <source>The lines of this text were broken by the window that showed it, so Tandem may have missed its cause.</source>
        <translation>这段文本的行被显示它的窗口折断了，因此 Tandem 可能漏掉了原因。</translation>
    </message>
    <message>
        <source>This text proves none of the causes that Tandem knows, but it does not show that the program succeeded either.</source>
        <translation>这段文本不能证明 Tandem 已知的任何原因，但也没有表明程序运行成功。</translation>
    </message>
    <message>
        <source>Give the program&apos;s whole output, up to its last line.</source>
        <translation>请提供程序的完整输出，直到最后一行。</translation>
    </message>
    <message>
        <source>OLLAMA_HOST holds a name and a password, so Tandem does not contact that server.</source>
        <translation>OLLAMA_HOST 中含有用户名和密码，因此 Tandem 不会连接该服务器。</translation>
    </message>
    <message>
        <source>To have Tandem manage an Ollama on this PC, remove that variable.</source>
        <translation>如需让 Tandem 管理这台电脑上的 Ollama，请删除该变量。</translation>
    </message>
    <message>
        <source>Restart Ollama: it looks for GPUs only when it starts. With OLLAMA_DEBUG=1, its log also names a GPU that failed to start.</source>
        <translation>请重启 Ollama：它只在启动时查找 GPU。设置 OLLAMA_DEBUG=1 后，日志还会列出启动失败的 GPU。</translation>
    </message>
    <message>
        <source>Ollama does not list %1, and OLLAMA_LLM_LIBRARY is set, which allows it only &quot;%2&quot;.</source>
        <extracomment>%1 = GPU, %2 = library</extracomment>
        <translation>Ollama 没有列出 %1，并且设置了 OLLAMA_LLM_LIBRARY，这使它只能使用“%2”。</translation>
    </message>
    <message>
        <source>Remove that variable, and restart Ollama.</source>
        <translation>请删除该变量，然后重启 Ollama。</translation>
    </message>
    <message>
        <source>Ollama uses %1 through Vulkan, and its log does not say why not through ROCm.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama 通过 Vulkan 使用 %1，日志没有说明为什么不用 ROCm。</translation>
    </message>
    <message>
        <source>If it is slow, set OLLAMA_DEBUG=1 and restart Ollama. Its log then names a GPU that failed to start.</source>
        <translation>如果速度慢，请设置 OLLAMA_DEBUG=1 并重启 Ollama。日志随后会列出启动失败的 GPU。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, and pin each model to a GPU. If they are pinned, choose smaller models or a shorter context.</source>
        <translation>请打开 Tandem 的 Ollama 开关，并将每个模型绑定到一个 GPU。如果已经绑定，请选择更小的模型或更短的上下文。</translation>
    </message>
    <message>
        <source>To fit %2, the pinned %1 gets a context of %3 tokens instead of %4. Used without the pin, the model keeps its context.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = number, %4 = other number</extracomment>
        <translation>为了装入 %2，绑定后的 %1 的上下文为 %3 个 token，而不是 %4 个。不通过绑定使用时，模型的上下文不变。</translation>
    </message>
    <message>
        <source>If your chats are longer than that, choose a GPU with more memory.</source>
        <translation>如果你的对话比这更长，请选择显存更大的 GPU。</translation>
    </message>
    <message>
        <source>The pin of %1 to %2 does not hold now. That happens after a restart of the PC, a new order of the GPUs, or an update of Ollama or of the model.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>%1 与 %2 的绑定目前无效。电脑重启、GPU 顺序改变，或者 Ollama 或模型更新后会出现这种情况。</translation>
    </message>
    <message>
        <source>Loading %1 on %2 would unload your other models, because only %3 of system memory is free.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = size</extracomment>
        <translation>由于系统内存只剩 %3 可用，在 %2 上加载 %1 会卸载你的其他模型。</translation>
    </message>
    <message>
        <source>Apply the toggle again, or run &quot;tandem-cli ollama on&quot;. That gives this GPU a server of its own.</source>
        <translation>请重新应用开关，或运行“tandem-cli ollama on”。这会为此 GPU 单独启动一个服务器。</translation>
    </message>
    <message>
        <source>You asked for the check &quot;%1&quot;, and it did not run.</source>
        <extracomment>%1 = check</extracomment>
        <translation>你要求运行检查“%1”，但它没有运行。</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier result of this command. It would be replaced.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 已存在，并且不是此命令之前的结果。它将被替换。</translation>
    </message>
    <message>
        <source>To keep it, give another name with --out.</source>
        <translation>如需保留，请用 --out 指定其他名称。</translation>
    </message>
    <message>
        <source>The toggle has stored a context length of %1 tokens, which limits every model.</source>
        <extracomment>%1 = number</extracomment>
        <translation>开关保存了 %1 个 token 的上下文长度，这会限制所有模型。</translation>
    </message>
    <message>
        <source>The pin of %1 to %2 was made for another context length than the one in force now.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>%1 与 %2 的绑定所用的上下文长度与当前生效的不同。</translation>
    </message>
    <message>
        <source>%1 has pip %2, which cannot try an install before it changes anything.</source>
        <extracomment>%1 = folder, %2 = version</extracomment>
        <translation>%1 中的 pip 为 %2，无法在更改前先试运行安装。</translation>
    </message>
    <message>
        <source>Run %3 -m pip install --upgrade pip, and then install again.</source>
        <extracomment>%3 = program</extracomment>
        <translation>请运行 %3 -m pip install --upgrade pip，然后重新安装。</translation>
    </message>
    <message>
        <source>Its own line says what it needs. Supply that, and ask for it again.</source>
        <translation>该检查所在的行说明了它需要什么。请补齐后再次运行。</translation>
    </message>
    <message>
        <source>Save the program&apos;s output as text, and use that file. If it is text already, save it again with the encoding UTF-8.</source>
        <translation>请将程序的输出保存为文本，并使用该文件。如果它已经是文本，请以 UTF-8 编码重新保存。</translation>
    </message>
    <message>
        <source>%1 is saved in an encoding that Tandem cannot read.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 使用了 Tandem 无法读取的编码。</translation>
    </message>
    <message>
        <source>Open it in Notepad, choose Save As, and pick the encoding UTF-8.</source>
        <translation>请用记事本打开它，选择“另存为”，并将编码选为 UTF-8。</translation>
    </message>
    <message>
        <source>Tandem could not finish, because of a fault of its own.</source>
        <translation>由于自身的故障，Tandem 未能完成。</translation>
    </message>
    <message>
        <source>Try again. If it happens again, please report it with these details.</source>
        <translation>请重试。如果再次发生，请附上这些详细信息进行报告。</translation>
    </message>
    <message>
        <source>A script in your Startup folder starts the GPUs&apos; own servers again each time you sign in.</source>
        <translation>每次登录时，“启动”文件夹中的一个脚本会重新启动各 GPU 的专用服务器。</translation>
    </message>
    <message>
        <source>To do without it, untick that choice on the Ollama page, or run &quot;tandem-cli ollama on --at-sign-in no&quot;.</source>
        <translation>如不需要，请在 Ollama 页面取消勾选该选项，或运行“tandem-cli ollama on --at-sign-in no”。</translation>
    </message>
    <message>
        <source>This PC has changed since you saw the plan, and more would now have to be done. Nothing was changed.</source>
        <translation>在你查看计划之后，这台电脑发生了变化，现在需要做更多的事。未做任何更改。</translation>
    </message>
    <message>
        <source>Try again to see the new plan.</source>
        <translation>请重试以查看新的计划。</translation>
    </message>
    <message>
        <source>The history has no entry %1 that can be undone.</source>
        <extracomment>%1 = number</extracomment>
        <translation>历史记录中没有可撤销的条目 %1。</translation>
    </message>
    <message>
        <source>The script that starts the GPUs&apos; own servers when you sign in is missing or out of date.</source>
        <translation>登录时启动各 GPU 专用服务器的脚本缺失或已过时。</translation>
    </message>
    <message>
        <source>Tick that choice on the Ollama page, or run &quot;tandem-cli ollama on&quot;.</source>
        <translation>请在 Ollama 页面勾选该选项，或运行“tandem-cli ollama on”。</translation>
    </message>
    <message>
        <source>Your settings were restored.</source>
        <translation>你的设置已还原。</translation>
    </message>
    <message>
        <source>The packages on this index do not bring in all that is needed: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>此软件源中的软件包不会装齐所需的全部内容：%1。</translation>
    </message>
    <message>
        <source>Remove any variable whose name starts with PIP_, and try again.</source>
        <translation>请删除所有名称以 PIP_ 开头的变量，然后重试。</translation>
    </message>
    <message>
        <source>The packages in %1 are in use by %2.</source>
        <extracomment>%1 = folder, %2 = programs</extracomment>
        <translation>%1 中的软件包正被 %2 使用。</translation>
    </message>
    <message>
        <source>Close that program, and try again. The number is its process id in Task Manager.</source>
        <translation>请关闭该程序，然后重试。其中的数字是它在任务管理器中的进程 ID。</translation>
    </message>
    <message>
        <source>No earlier version is set aside in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中没有留存的旧版本。</translation>
    </message>
    <message>
        <source>To download an older ROCm, run &quot;tandem-cli update --rocm VERSION&quot;.</source>
        <translation>要下载较旧的 ROCm，请运行“tandem-cli update --rocm VERSION”。</translation>
    </message>
    <message>
        <source>%1, which lists what is set aside, is damaged.</source>
        <extracomment>%1 = file</extracomment>
        <translation>记录留存内容的文件 %1 已损坏。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli storage --free&quot;, which deletes the earlier version, and try again.</source>
        <translation>请运行“tandem-cli storage --free”（这会删除旧版本），然后重试。</translation>
    </message>
    <message>
        <source>The earlier packages are back in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>旧版软件包已放回 %1。</translation>
    </message>
    <message>
        <source>Tandem has gone back: the packages in %1 are as they were before.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>Tandem 已退回旧版：%1 中的软件包已恢复原样。</translation>
    </message>
    <message>
        <source>The packages in %1 are whole again, with ROCm %2.</source>
        <extracomment>%1 = folder, %2 = version</extracomment>
        <translation>%1 中的软件包已恢复完整，ROCm 版本为 %2。</translation>
    </message>
    <message>
        <source>If an install or update was cut off, start it again. It goes on from the files already downloaded.</source>
        <translation>如果安装或更新曾被中断，请重新开始。它会利用已下载的文件继续进行。</translation>
    </message>
    <message>
        <source>The packages in %1 are as they were before the install.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中的软件包与安装前相同。</translation>
    </message>
    <message>
        <source>%1 is locked for all users, so changing it needs an administrator.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 已锁定以供所有用户使用，因此更改它需要管理员权限。</translation>
    </message>
    <message>
        <source>Roll back, which asks for an administrator and unlocks it. Make the change, and then rewire for all users again.</source>
        <translation>请先回滚，这会请求管理员权限并将其解锁。完成更改后，再重新为所有用户配置环境。</translation>
    </message>
    <message>
        <source>No earlier version is set aside.</source>
        <translation>没有留存的旧版本。</translation>
    </message>
    <message>
        <source>ROCm %1, which is set aside now, will be deleted once the new version has passed its checks.</source>
        <extracomment>%1 = version</extracomment>
        <translation>新版本通过检查后，将删除当前留存的 ROCm %1。</translation>
    </message>
    <message>
        <source>The packages that entry %1 replaced can no longer be restored.</source>
        <extracomment>%1 = number</extracomment>
        <translation>条目 %1 所替换的软件包已无法还原。</translation>
    </message>
    <message>
        <source>Tandem keeps only the last earlier version of each Python, until you free that space.</source>
        <translation>Tandem 只为每个 Python 留存最近的一个旧版本，直到你释放这部分空间。</translation>
    </message>
    <message>
        <source>Going back would leave no ROCm in %1, where your settings point.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>你的设置指向 %1，而退回旧版后那里将没有 ROCm。</translation>
    </message>
    <message>
        <source>Roll back first.</source>
        <translation>请先回滚。</translation>
    </message>
    <message>
        <source>There is no ROCm in %1 to update.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中没有可更新的 ROCm。</translation>
    </message>
    <message>
        <source>Set this PC up first: open Tandem, or run &quot;tandem-cli setup&quot;.</source>
        <translation>请先设置这台电脑：打开 Tandem，或运行“tandem-cli setup”。</translation>
    </message>
    <message>
        <source>ROCm %1 is installed, and there is no newer release for this PC.</source>
        <extracomment>%1 = version</extracomment>
        <translation>已安装 ROCm %1，没有适用于这台电脑的新版本。</translation>
    </message>
    <message>
        <source>ROCm %1 is installed already.</source>
        <extracomment>%1 = version</extracomment>
        <translation>ROCm %1 已经安装。</translation>
    </message>
    <message>
        <source>ROCm %1 is available for this PC. You have %2.</source>
        <extracomment>%1 = new version, %2 = installed version</extracomment>
        <translation>这台电脑可以更新到 ROCm %1。当前版本为 %2。</translation>
    </message>
    <message>
        <source>ROCm %1 is out, but asks for AMD&apos;s driver %2 or later.</source>
        <extracomment>%1 = version, %2 = driver</extracomment>
        <translation>ROCm %1 已发布，但要求 AMD 驱动程序 %2 或更高版本。</translation>
    </message>
    <message>
        <source>Update the driver first, from %3</source>
        <extracomment>%3 = link</extracomment>
        <translation>请先从 %3 更新驱动程序</translation>
    </message>
    <message>
        <source>ROCm %1 is not offered, because it failed its checks on this PC.</source>
        <extracomment>%1 = version</extracomment>
        <translation>ROCm %1 在这台电脑上未通过检查，因此不提供该版本。</translation>
    </message>
    <message>
        <source>To try it again all the same, run &quot;tandem-cli update --rocm %1&quot;.</source>
        <extracomment>%1 = version</extracomment>
        <translation>如果仍要再试一次，请运行“tandem-cli update --rocm %1”。</translation>
    </message>
    <message>
        <source>With ROCm %1, these checks fail that passed before: %2.</source>
        <extracomment>%1 = version, %2 = checks</extracomment>
        <translation>使用 ROCm %1 时，以下原本通过的检查失败了：%2。</translation>
    </message>
    <message>
        <source>Tandem will not offer that version again. To try it all the same, run &quot;tandem-cli update --rocm %1&quot;.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Tandem 不会再提供该版本。如果仍要尝试，请运行“tandem-cli update --rocm %1”。</translation>
    </message>
    <message>
        <source>ROCm %1 has replaced %2, and passes every check that passed before.</source>
        <extracomment>%1 = new version, %2 = earlier version</extracomment>
        <translation>ROCm %1 已替换 %2，原本通过的检查仍全部通过。</translation>
    </message>
    <message>
        <source>To return to the earlier version, choose “Go back” under Updates, or run &quot;tandem-cli update --back&quot;.</source>
        <translation>要退回旧版本，请在“更新”中选择“退回旧版”，或运行“tandem-cli update --back”。</translation>
    </message>
    <message>
        <source>The checks that fail now did not pass before the update either, so the update stays.</source>
        <translation>现在失败的检查在更新前也未通过，因此保留此次更新。</translation>
    </message>
    <message>
        <source>Ask the doctor, or run &quot;tandem-cli diagnose&quot;.</source>
        <translation>请使用“诊断”，或运行“tandem-cli diagnose”。</translation>
    </message>
    <message>
        <source>%1 has a new driver, %2, with which it has not been tested.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1 有了新的驱动程序 %2，尚未用它测试过。</translation>
    </message>
    <message>
        <source>Open Tandem, or run &quot;tandem-cli validate&quot;.</source>
        <translation>请打开 Tandem，或运行“tandem-cli validate”。</translation>
    </message>
    <message>
        <source>The version of ROCm or PyTorch has changed since the checks last ran.</source>
        <translation>自上次检查以来，ROCm 或 PyTorch 的版本已改变。</translation>
    </message>
    <message>
        <source>The checks passed when they last ran, on %1.</source>
        <extracomment>%1 = date and time</extracomment>
        <translation>上次检查（%1）已通过。</translation>
    </message>
    <message>
        <source>Some checks failed when they last ran, on %1.</source>
        <extracomment>%1 = date and time</extracomment>
        <translation>上次检查（%1）中有部分项目失败。</translation>
    </message>
    <message>
        <source>No results of the checks are stored yet.</source>
        <translation>尚无已保存的检查结果。</translation>
    </message>
    <message>
        <source>Memory speed of %1: %2 GB/s before, and %3 GB/s after.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1 的显存速度：之前为 %2 GB/s，之后为 %3 GB/s。</translation>
    </message>
    <message>
        <source>FP32 speed of %1: %2 TFLOP/s before, and %3 TFLOP/s after.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1 的 FP32 速度：之前为 %2 TFLOP/s，之后为 %3 TFLOP/s。</translation>
    </message>
    <message>
        <source>The memory speed of %1 has fallen from %2 to %3 GB/s.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1 的显存速度已从 %2 GB/s 降至 %3 GB/s。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, and test again. If it stays slow, go back to the earlier version.</source>
        <translation>请关闭其他正在使用 GPU 的程序，然后重新测试。如果仍然很慢，请退回旧版本。</translation>
    </message>
    <message>
        <source>The FP32 speed of %1 has fallen from %2 to %3 TFLOP/s.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1 的 FP32 速度已从 %2 TFLOP/s 降至 %3 TFLOP/s。</translation>
    </message>
    <message>
        <source>The driver of %1 has changed from %2 to %3, and its checks still pass.</source>
        <extracomment>%1 = GPU, %2 = earlier version, %3 = new version</extracomment>
        <translation>%1 的驱动程序已从 %2 变为 %3，各项检查仍然通过。</translation>
    </message>
    <message>
        <source>%1 passed its checks with driver %2, and fails with the new driver, %3.</source>
        <extracomment>%1 = GPU, %2 = earlier version, %3 = new version</extracomment>
        <translation>%1 使用驱动程序 %2 时通过了检查，但使用新驱动程序 %3 时未通过。</translation>
    </message>
    <message>
        <source>Restart the PC and test again. If it still fails, install driver %2 again.</source>
        <extracomment>%2 = earlier version</extracomment>
        <translation>请重启电脑后重新测试。如果仍然失败，请重新安装驱动程序 %2。</translation>
    </message>
    <message>
        <source>No app was found in the usual places.</source>
        <translation>在常见位置未找到应用。</translation>
    </message>
    <message>
        <source>If you have one, choose “Add a folder”, or run &quot;tandem-cli apps add FOLDER&quot;.</source>
        <translation>如果你有应用，请选择“添加文件夹”，或运行“tandem-cli apps add FOLDER”。</translation>
    </message>
    <message>
        <source>An app that %1 tells of could not be read, and is left out.</source>
        <extracomment>%1 = file or folder</extracomment>
        <translation>无法读取 %1 中记录的某个应用，已将其略过。</translation>
    </message>
    <message>
        <source>If you miss it, add its folder yourself.</source>
        <translation>如果需要它，请自行添加其文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the id of one app nor a folder.</source>
        <extracomment>%1 = name</extracomment>
        <translation>“%1”既不是某一个应用的 ID，也不是文件夹。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli apps&quot; to see the ids.</source>
        <translation>请运行“tandem-cli apps”查看 ID。</translation>
    </message>
    <message>
        <source>%1 holds no Python: neither a venv nor a built-in one.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中没有 Python：既没有 venv，也没有内置的 Python。</translation>
    </message>
    <message>
        <source>Choose the app&apos;s own folder, or the one that holds pyvenv.cfg or python.exe. Some apps make theirs when they first start.</source>
        <translation>请选择应用自己的文件夹，或含有 pyvenv.cfg 或 python.exe 的文件夹。有些应用在首次启动时才会创建 Python 环境。</translation>
    </message>
    <message>
        <source>The Python in %1 would not load what is installed in it. Nothing was changed.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中的 Python 不会加载安装到其中的内容。未做任何更改。</translation>
    </message>
    <message>
        <source>Open the file there whose name ends in ._pth, and add the line &quot;import site&quot; with no # before it.</source>
        <translation>请打开该处名称以 ._pth 结尾的文件，添加一行“import site”，前面不要带 #。</translation>
    </message>
    <message>
        <source>%1 or its Python is no longer in %2.</source>
        <extracomment>%1 = app, %2 = folder</extracomment>
        <translation>%1 或其 Python 已不在 %2 中。</translation>
    </message>
    <message>
        <source>Attach its drive. If you have moved or deleted it, remove its shortcuts and take it off the list.</source>
        <translation>请连接它所在的驱动器。如果你已将其移动或删除，请删除其快捷方式并将其从列表中移除。</translation>
    </message>
    <message>
        <source>%1 uses DirectML, which does not follow Tandem&apos;s choice of a GPU.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 使用 DirectML，而 DirectML 不遵循 Tandem 对 GPU 的选择。</translation>
    </message>
    <message>
        <source>Choose the GPU in the app. Or repair it, which gives it a PyTorch for ROCm, and start it without its DirectML flag.</source>
        <translation>请在应用中选择 GPU。也可以修复它，为其安装 ROCm 版 PyTorch，然后不带 DirectML 参数启动。</translation>
    </message>
    <message>
        <source>%1 is on the list, as %2.</source>
        <extracomment>%1 = app, %2 = id
----------
%1 = model, %2 = id</extracomment>
        <translation>%1 已在列表中，ID 为 %2。</translation>
    </message>
    <message>
        <source>%1 is no longer among the folders that you added. Its files stay.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 已从你添加的文件夹中移除。其文件仍保留。</translation>
    </message>
    <message>
        <source>%1 is not among the folders that you added.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 不在你添加的文件夹之列。</translation>
    </message>
    <message>
        <source>%1 brings its own engine, which Tandem leaves alone.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 自带引擎，Tandem 不会改动它。</translation>
    </message>
    <message>
        <source>Choose its GPUs in the app itself, in its settings for hardware.</source>
        <translation>请在该应用自己的硬件设置中选择 GPU。</translation>
    </message>
    <message>
        <source>Choose a GPU for a model with &quot;lemonade load MODEL --llamacpp-device ROCm1 --save-options&quot;. Its log gives each GPU&apos;s number.</source>
        <translation>请用“lemonade load MODEL --llamacpp-device ROCm1 --save-options”为模型选择 GPU。其日志中有每个 GPU 的编号。</translation>
    </message>
    <message>
        <source>%1 has no PyTorch yet.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 还没有 PyTorch。</translation>
    </message>
    <message>
        <source>Repair it, which installs the one for your GPUs.</source>
        <translation>请修复它，这会安装适用于你的 GPU 的版本。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, which is built for the processor or for NVIDIA and cannot use your GPUs.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>%1 装有 PyTorch %2，该版本是为处理器或 NVIDIA 构建的，无法使用你的 GPU。</translation>
    </message>
    <message>
        <source>Repair it, on the Apps page or with &quot;tandem-cli apps repair&quot;. You can take that back.</source>
        <translation>请在“应用”页面或用“tandem-cli apps repair”修复它。此操作可以撤销。</translation>
    </message>
    <message>
        <source>Since its repair, %1 has been given PyTorch %2, which cannot use your GPUs. An app&apos;s own update can do that.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>修复之后，%1 又被装上了 PyTorch %2，该版本无法使用你的 GPU。这可能是应用自身的更新造成的。</translation>
    </message>
    <message>
        <source>Repair it again, on the Apps page or with &quot;tandem-cli apps repair&quot;.</source>
        <translation>请在“应用”页面或用“tandem-cli apps repair”再次修复它。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, which lacks the code for %3, the GPU that it would take.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1 装有 PyTorch %2，但该版本缺少它将使用的 GPU（%3）所需的代码。</translation>
    </message>
    <message>
        <source>Repair it, or choose another GPU for it.</source>
        <translation>请修复它，或为它选择其他 GPU。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2 with the code for %3, and would take that GPU.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1 装有 PyTorch %2，其中包含适用于 %3 的代码，启动后将使用该 GPU。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, and would take %3. Only a check can tell whether it has the code for that GPU.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1 装有 PyTorch %2，启动后将使用 %3。只有检查后才能知道它是否包含适用于该 GPU 的代码。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, and would take %3, the GPU inside the processor, although there is a card.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1 装有 PyTorch %2。虽然有独立显卡，它启动后仍将使用处理器内置的 GPU（%3）。</translation>
    </message>
    <message>
        <source>Choose the card for it, and start it from Tandem&apos;s shortcut.</source>
        <translation>请为它选择独立显卡，并通过 Tandem 的快捷方式启动。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2 for AMD&apos;s GPUs. Which one it would take is not known.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>%1 装有适用于 AMD GPU 的 PyTorch %2。尚不清楚它会使用哪个 GPU。</translation>
    </message>
    <message>
        <source>Choose one for it, and start it from Tandem&apos;s shortcut.</source>
        <translation>请为它选择一个 GPU，并通过 Tandem 的快捷方式启动。</translation>
    </message>
    <message>
        <source>%1 reaches the GPU through %2, for which its PyTorch is right as it is.</source>
        <extracomment>%1 = app, %2 = ZLUDA or DirectML</extracomment>
        <translation>%1 通过 %2 使用 GPU，现有的 PyTorch 正适合这种方式。</translation>
    </message>
    <message>
        <source>%1 uses ZLUDA, which would stop working with another PyTorch. Nothing was changed.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 使用 ZLUDA，换用其他 PyTorch 后 ZLUDA 将无法工作。未做任何更改。</translation>
    </message>
    <message>
        <source>To replace it all the same, run &quot;tandem-cli apps repair&quot; with --replace-zluda, and afterwards start the app without ZLUDA.</source>
        <translation>如果仍要替换，请运行“tandem-cli apps repair”并加上 --replace-zluda，之后启动应用时不要使用 ZLUDA。</translation>
    </message>
    <message>
        <source>%1 is started with %2, which can overrule the GPU that you chose.</source>
        <extracomment>%1 = app, %2 = flags or variables</extracomment>
        <translation>%1 启动时带有 %2，这可能会覆盖你对 GPU 的选择。</translation>
    </message>
    <message>
        <source>Take that out of the app&apos;s own settings, its batch file, or your arguments for it.</source>
        <translation>请将其从应用自己的设置、批处理文件或你为它指定的参数中删除。</translation>
    </message>
    <message>
        <source>“%1” in the Start menu starts the app on %2.</source>
        <extracomment>%1 = shortcut, %2 = GPU</extracomment>
        <translation>“开始”菜单中的“%1”会在 %2 上启动该应用。</translation>
    </message>
    <message>
        <source>No GPU is chosen for %1.</source>
        <extracomment>%1 = app</extracomment>
        <translation>尚未为 %1 选择 GPU。</translation>
    </message>
    <message>
        <source>A shortcut for %1 is missing.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 的一个快捷方式已丢失。</translation>
    </message>
    <message>
        <source>Choose its GPU again, which makes the shortcut anew.</source>
        <translation>请再次为它选择 GPU，这会重新创建快捷方式。</translation>
    </message>
    <message>
        <source>%1 is to run on %2, which is not attached now.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1 被设为在 %2 上运行，但该 GPU 当前未连接。</translation>
    </message>
    <message>
        <source>Attach it and try again, or choose another GPU on Tandem&apos;s Apps page.</source>
        <translation>请连接后重试，或在 Tandem 的“应用”页面选择其他 GPU。</translation>
    </message>
    <message>
        <source>No runtime on this PC lists %1, so an app cannot be kept to it.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>这台电脑上没有任何运行时列出 %1，因此无法让应用只使用它。</translation>
    </message>
    <message>
        <source>Tandem cannot check %1, since it does not use a PyTorch for ROCm.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 未使用 ROCm 版 PyTorch，因此 Tandem 无法检查它。</translation>
    </message>
    <message>
        <source>Start it, and see what it says of its GPU.</source>
        <translation>请启动它，查看它显示的 GPU 信息。</translation>
    </message>
    <message>
        <source>Tandem does not know how %1 is started.</source>
        <extracomment>%1 = app</extracomment>
        <translation>Tandem 不知道如何启动 %1。</translation>
    </message>
    <message>
        <source>Give it the arguments for its Python, such as main.py: under Options, or after -- on the command line.</source>
        <translation>请提供要传给其 Python 的参数，例如 main.py：可填在“选项”中，或写在命令行的 -- 之后。</translation>
    </message>
    <message>
        <source>The program that starts %1 was not found.</source>
        <extracomment>%1 = app</extracomment>
        <translation>未找到用于启动 %1 的程序。</translation>
    </message>
    <message>
        <source>Install that program again in its usual place, and open it once.</source>
        <translation>请将该程序重新安装到默认位置，并打开一次。</translation>
    </message>
    <message>
        <source>%1 is started by its own program or script, to which Tandem cannot pass arguments.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 由它自己的程序或脚本启动，Tandem 无法向其传递参数。</translation>
    </message>
    <message>
        <source>Put them in the app&apos;s own settings.</source>
        <translation>请将参数填入应用自己的设置中。</translation>
    </message>
    <message>
        <source>%1 is open already, and would not take up the choice of a GPU.</source>
        <extracomment>%1 = program</extracomment>
        <translation>%1 已经打开，不会采用所选的 GPU。</translation>
    </message>
    <message>
        <source>Close it, and start the app again.</source>
        <translation>请关闭它，然后重新启动应用。</translation>
    </message>
    <message>
        <source>%1 is starting, and sees only %2.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1 正在启动，它只能看到 %2。</translation>
    </message>
    <message>
        <source>%1 is starting, and chooses its GPU itself.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 正在启动，它会自行选择 GPU。</translation>
    </message>
    <message>
        <source>%1 is running on %2.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1 正在 %2 上运行。</translation>
    </message>
    <message>
        <source>%1 is running on %2, and not on %3.</source>
        <extracomment>%1 = app, %2 = GPU, %3 = other GPU</extracomment>
        <translation>%1 正在 %2 上运行，而不是在 %3 上。</translation>
    </message>
    <message>
        <source>Close it, and start it from Tandem&apos;s shortcut.</source>
        <translation>请关闭它，然后通过 Tandem 的快捷方式启动。</translation>
    </message>
    <message>
        <source>%1 is running on the processor, not on a GPU.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 正在处理器上运行，而不是在 GPU 上。</translation>
    </message>
    <message>
        <source>Close it, and check it.</source>
        <translation>请关闭它，然后进行检查。</translation>
    </message>
    <message>
        <source>%1 is running. Its GPU is unknown: neither the app nor Windows has said yet.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 正在运行。它使用的 GPU 未知：应用和 Windows 都尚未报告。</translation>
    </message>
    <message>
        <source>Show each program only the card: choose it on the Apps page, open a terminal on it, use &quot;tandem-cli run --gpu %3&quot;, or set HIP_VISIBLE_DEVICES for it.</source>
        <extracomment>%3 = address</extracomment>
        <translation>请让每个程序只看到独立显卡，方法任选其一：在“应用”页面选择该显卡；在该显卡上打开终端；使用“tandem-cli run --gpu %3”；为程序设置 HIP_VISIBLE_DEVICES。</translation>
    </message>
    <message>
        <source>%1 has no pip, and none could be downloaded.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 中没有 pip，也未能下载。</translation>
    </message>
    <message>
        <source>Your settings stay as they are, because %1 uses ZLUDA and would stop working.</source>
        <extracomment>%1 = app</extracomment>
        <translation>你的设置保持不变，因为 %1 使用 ZLUDA，更改后它将无法工作。</translation>
    </message>
    <message>
        <source>%1 uses ZLUDA, and may stop working when it is started its own way.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 使用 ZLUDA，按它自己的方式启动时可能无法工作。</translation>
    </message>
    <message>
        <source>Start it from a shortcut that Tandem makes on the Apps page, or roll back.</source>
        <translation>请通过 Tandem 在“应用”页面创建的快捷方式启动它，或者回滚。</translation>
    </message>
    <message>
        <source>Triton %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>已安装 Triton %1。</translation>
    </message>
    <message>
        <source>Triton compiles with Microsoft&apos;s C++ build tools and the Windows SDK, which are not installed.</source>
        <translation>Triton 需要用 Microsoft C++ 生成工具和 Windows SDK 进行编译，但它们尚未安装。</translation>
    </message>
    <message>
        <source>Install them on the Pre-flight page, or with &quot;tandem-cli get build-tools&quot;.</source>
        <translation>请在“预检”页面或用“tandem-cli get build-tools”安装它们。</translation>
    </message>
    <message>
        <source>Triton needs the headers of Python %1, which %2 lacks.</source>
        <extracomment>%1 = version, %2 = folder</extracomment>
        <translation>Triton 需要 Python %1 的头文件，但 %2 中没有。</translation>
    </message>
    <message>
        <source>Install that version of Python from python.org, and copy its folders include and libs there.</source>
        <translation>请从 python.org 安装该版本的 Python，并将其 include 和 libs 文件夹复制到该处。</translation>
    </message>
    <message>
        <source>Repair the app. If that does not help, its last lines say why.</source>
        <translation>请修复该应用。如果仍未解决，其输出的最后几行说明了原因。</translation>
    </message>
    <message>
        <source>These do not load beside PyTorch: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>以下软件包无法与 PyTorch 一起加载：%1。</translation>
    </message>
    <message>
        <source>PyTorch %1 computes right on %2. Kinds of operation tried: %3.</source>
        <extracomment>%1 = version, %2 = GPU, %3 = number</extracomment>
        <translation>PyTorch %1 在 %2 上计算正确。已测试的运算种类数：%3。</translation>
    </message>
    <message>
        <source>PyTorch %1 and Triton compute right on %2. Kinds of operation tried: %3.</source>
        <extracomment>%1 = version, %2 = GPU, %3 = number</extracomment>
        <translation>PyTorch %1 和 Triton 在 %2 上计算正确。已测试的运算种类数：%3。</translation>
    </message>
    <message>
        <source>On %1, PyTorch got all %3 values of %2 right.</source>
        <extracomment>%1 = GPU, %2 = operation, %3 = number</extracomment>
        <translation>在 %1 上，PyTorch 算出的 %2 的 %3 个值全部正确。</translation>
    </message>
    <message>
        <source>On %1, PyTorch stopped with an error in %2.</source>
        <extracomment>%1 = GPU, %2 = operation</extracomment>
        <translation>在 %1 上，PyTorch 执行 %2 时出错并停止。</translation>
    </message>
    <message>
        <source>Its last lines say why. If they name a missing file or kernel, install or repair PyTorch again.</source>
        <translation>其输出的最后几行说明了原因。如果其中提到缺少文件或计算内核，请重新安装或修复 PyTorch。</translation>
    </message>
    <message>
        <source>On %1, PyTorch crashed in %2.</source>
        <extracomment>%1 = GPU, %2 = operation</extracomment>
        <translation>在 %1 上，PyTorch 执行 %2 时崩溃。</translation>
    </message>
    <message>
        <source>On %1, PyTorch did not finish %2 in the time allowed.</source>
        <extracomment>%1 = GPU, %2 = operation</extracomment>
        <translation>在 %1 上，PyTorch 未能在限定时间内完成 %2。</translation>
    </message>
    <message>
        <source>On %1, PyTorch got %3 of the %4 values of %2 wrong.</source>
        <extracomment>%1 = GPU, %2 = operation, %3 = number, %4 = total</extracomment>
        <translation>在 %1 上，PyTorch 算出的 %2 共 %4 个值，其中 %3 个错误。</translation>
    </message>
    <message>
        <source>Its shortcut has a remedy. %1</source>
        <extracomment>%1 = what it does</extracomment>
        <translation>它的快捷方式带有一项对策。%1</translation>
    </message>
    <message>
        <source>There is no remedy &quot;%1&quot;.</source>
        <extracomment>%1 = name</extracomment>
        <translation>没有名为“%1”的对策。</translation>
    </message>
    <message>
        <source>Name some of these with --remedies, or say none: %2.</source>
        <extracomment>%2 = ids</extracomment>
        <translation>请用 --remedies 指定以下一项或多项，或指定 none：%2。</translation>
    </message>
    <message>
        <source>%1 is started by its own program, through which this remedy would not arrive.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 由它自己的程序启动，此对策无法经由该程序生效。</translation>
    </message>
    <message>
        <source>Make the same change in the app&apos;s own settings. For attention, ComfyUI has the argument --use-split-cross-attention.</source>
        <translation>请在应用自己的设置中做同样的更改。对于注意力运算，ComfyUI 提供了参数 --use-split-cross-attention。</translation>
    </message>
    <message>
        <source>%1 passed all its checks on %2, so there is nothing to cure.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1 在 %2 上通过了所有检查，因此没有需要解决的问题。</translation>
    </message>
    <message>
        <source>If it still goes wrong, give its log to the Doctor page, or to &quot;tandem-cli explain&quot;.</source>
        <translation>如果仍然出错，请将它的日志交给“诊断”页面或“tandem-cli explain”。</translation>
    </message>
    <message>
        <source>On %2, %1 fails in %3. That is the work of %4.</source>
        <extracomment>%1 = app, %2 = GPU, %3 = operation, %4 = library</extracomment>
        <translation>在 %2 上，%1 在执行“%3”时失败。这部分工作由 %4 负责。</translation>
    </message>
    <message>
        <source>On %2, %1 gets wrong results in %3. That is the work of %4.</source>
        <extracomment>%1 = app, %2 = GPU, %3 = operation, %4 = library</extracomment>
        <translation>在 %2 上，%1 在执行“%3”时得到错误的结果。这部分工作由 %4 负责。</translation>
    </message>
    <message>
        <source>Tandem found a cure that works on %2. Taken in turn, %1 runs with it passed, and %1 without it failed.</source>
        <extracomment>%1 = number, %2 = GPU</extracomment>
        <translation>Tandem 找到了在 %2 上有效的解决办法。交替运行时，采用它的 %1 次均通过，未采用的 %1 次均失败。</translation>
    </message>
    <message>
        <source>The app takes %1 today, so its shortcut will too.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>该应用目前使用 %1，因此它的快捷方式也将使用该 GPU。</translation>
    </message>
    <message>
        <source>To have it use %2 instead, choose that GPU for it first, and then search again.</source>
        <extracomment>%2 = other GPU</extracomment>
        <translation>要让它改用 %2，请先为它选择该 GPU，然后重新查找。</translation>
    </message>
    <message>
        <source>The cure has this remedy. %1</source>
        <extracomment>%1 = what it does</extracomment>
        <translation>解决办法包含这项对策。%1</translation>
    </message>
    <message>
        <source>The app&apos;s shortcut has the cure now, and its checks pass. From now on, start the app from that shortcut.</source>
        <translation>应用的快捷方式现已采用该解决办法，各项检查均已通过。今后请通过该快捷方式启动应用。</translation>
    </message>
    <message>
        <source>The app still fails, since nothing was changed.</source>
        <translation>由于未做任何更改，该应用仍会失败。</translation>
    </message>
    <message>
        <source>To keep the cure in its shortcut, run &quot;tandem-cli apps pin %1 --gpu %2 --remedies %3&quot;.</source>
        <extracomment>%1 = app, %2 = address, %3 = remedies</extracomment>
        <translation>要将解决办法保存到它的快捷方式中，请运行“tandem-cli apps pin %1 --gpu %2 --remedies %3”。</translation>
    </message>
    <message>
        <source>None of the remedies that Tandem tried cures %1.</source>
        <extracomment>%1 = app</extracomment>
        <translation>Tandem 尝试过的对策都无法解决 %1 的问题。</translation>
    </message>
    <message>
        <source>Repair it, on the Apps page or with &quot;tandem-cli apps repair %2&quot;. If its PyTorch is up to date already, update the AMD driver.</source>
        <extracomment>%2 = id</extracomment>
        <translation>请在“应用”页面或用“tandem-cli apps repair %2”修复它。如果它的 PyTorch 已是最新版本，请更新 AMD 驱动程序。</translation>
    </message>
    <message>
        <source>%1 had PyTorch %2 before, and that is still set aside.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>%1 之前使用 PyTorch %2，该版本仍然留存着。</translation>
    </message>
    <message>
        <source>If the app worked then, go back to it in History, or with &quot;tandem-cli rollback --entry %3&quot;.</source>
        <extracomment>%3 = number</extracomment>
        <translation>如果应用当时能正常工作，请在“历史记录”中或用“tandem-cli rollback --entry %3”退回到该版本。</translation>
    </message>
    <message>
        <source>The fault comes only sometimes, so no remedy can be shown to cure it.</source>
        <translation>该故障只是偶尔出现，因此无法证明任何对策能解决它。</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt, and close other programs that use the GPU. Then test the GPU itself with &quot;tandem-cli validate&quot;.</source>
        <translation>请取消所有超频或降压，并关闭其他使用该 GPU 的程序。然后用“tandem-cli validate”测试 GPU 本身。</translation>
    </message>
    <message>
        <source>The search stopped at its limit of %1 minutes, before it had shown a cure.</source>
        <extracomment>%1 = number</extracomment>
        <translation>查找已达到 %1 分钟的时限而停止，尚未证实任何解决办法。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU or the disk, and try again.</source>
        <translation>请关闭其他使用 GPU 或磁盘的程序，然后重试。</translation>
    </message>
    <message>
        <source>That run hung, so the search stopped. More runs could freeze the PC.</source>
        <translation>那次运行停止了响应，因此查找已停止。继续运行可能导致电脑死机。</translation>
    </message>
    <message>
        <source>Restart the PC, and update the AMD driver. If it hangs again, repair the app.</source>
        <translation>请重启电脑，并更新 AMD 驱动程序。如果再次停止响应，请修复该应用。</translation>
    </message>
    <message>
        <source>The GPU faulted or was reset in that run, so the search stopped. More runs could freeze the PC.</source>
        <translation>GPU 在那次运行中出错或被重置，因此查找已停止。继续运行可能导致电脑死机。</translation>
    </message>
    <message>
        <source>Restart the PC, undo any overclock or undervolt, and update the AMD driver.</source>
        <translation>请重启电脑，取消所有超频或降压，并更新 AMD 驱动程序。</translation>
    </message>
    <message>
        <source>The installed ROCm has no kernels for %1 (%2), and crashes as it looks for GPUs.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>已安装的 ROCm 没有适用于 %1（%2）的计算内核，并在查找 GPU 时崩溃。</translation>
    </message>
    <message>
        <source>Replace it: run the Install step with this GPU and PyTorch ticked. A new driver is not known to help.</source>
        <translation>请替换它：勾选此 GPU 和 PyTorch，然后运行“安装”步骤。目前没有证据表明新驱动程序会有帮助。</translation>
    </message>
    <message>
        <source>This text is from %1, which is on this PC.</source>
        <extracomment>%1 = app</extracomment>
        <translation>此文本来自这台电脑上的 %1。</translation>
    </message>
    <message>
        <source>Tandem can run its checks and search for a cure. Run &quot;tandem-cli diagnose --app %2&quot;.</source>
        <extracomment>%2 = folder</extracomment>
        <translation>Tandem 可以运行它的检查并查找解决办法。请运行“tandem-cli diagnose --app %2”。</translation>
    </message>
    <message>
        <source>Copy all that hipInfo, rocminfo, clinfo, amd-smi, vulkaninfo, dxdiag, Win32_VideoController or PyTorch&apos;s collect_env prints, or the start of a log of llama.cpp or Ollama.</source>
        <translation>请复制 hipInfo、rocminfo、clinfo、amd-smi、vulkaninfo、dxdiag、Win32_VideoController 或 PyTorch 的 collect_env 的全部输出，或者 llama.cpp 或 Ollama 日志的开头部分。</translation>
    </message>
    <message>
        <source>Choose the discrete GPU for the app on Tandem&apos;s Apps page. Start any other program with &quot;tandem-cli run --gpu dgpu -- PROGRAM&quot;.</source>
        <translation>请在 Tandem 的“应用”页面为该应用选择独立显卡。其他程序请用“tandem-cli run --gpu dgpu -- PROGRAM”启动。</translation>
    </message>
    <message>
        <source>Let the program see only the discrete GPU: set ROCR_VISIBLE_DEVICES to its number among rocminfo&apos;s GPUs, counted from 0.</source>
        <translation>请让程序只看到独立显卡：将 ROCR_VISIBLE_DEVICES 设为它在 rocminfo 所列 GPU 中的编号（从 0 开始）。</translation>
    </message>
    <message>
        <source>WSL passes in every GPU, and ROCm there supports only one. Disable the integrated GPU in Device Manager.</source>
        <translation>WSL 会传入所有 GPU，而其中的 ROCm 只支持一个。请在设备管理器中禁用集成显卡。</translation>
    </message>
    <message>
        <source>This PC has %1. Choose the discrete GPU for the app on Tandem&apos;s Apps page. Start any other program with &quot;tandem-cli run --gpu dgpu -- PROGRAM&quot;.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>这台电脑有 %1。请在 Tandem 的“应用”页面为该应用选择独立显卡。其他程序请用“tandem-cli run --gpu dgpu -- PROGRAM”启动。</translation>
    </message>
    <message>
        <source>Repair an app that uses PyTorch on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. Of any other program, install a build that has the GPU&apos;s gfx target, or its Vulkan build.</source>
        <translation>对于使用 PyTorch 的应用，请在 Tandem 的“应用”页面或用“tandem-cli apps repair APP”修复。对于其他程序，请安装包含该 GPU 的 gfx 目标架构的版本，或其 Vulkan 版。</translation>
    </message>
    <message>
        <source>This PC has %1. Repair an app that uses PyTorch on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;; by hand, install &quot;torch[%3]&quot; from %4. For llama.cpp, build with GPU_TARGETS=&quot;%2&quot;, or use its Vulkan build.</source>
        <extracomment>%1 = GPUs, %2 = targets, %3 = extras, %4 = index</extracomment>
        <translation>这台电脑有 %1。对于使用 PyTorch 的应用，请在 Tandem 的“应用”页面或用“tandem-cli apps repair APP”修复；如需手动操作，请从 %4 安装“torch[%3]”。对于 llama.cpp，请用 GPU_TARGETS=&quot;%2&quot; 编译，或使用其 Vulkan 版。</translation>
    </message>
    <message>
        <source>Use a ROCm release that has the target, or hide the GPU that lacks it. If it is hipBLASLt that fails, set TORCH_BLAS_PREFER_HIPBLASLT=0 and DISABLE_ADDMM_CUDA_LT=1.</source>
        <translation>请使用包含该目标架构的 ROCm 版本，或隐藏缺少该架构支持的 GPU。如果失败的是 hipBLASLt，请设置 TORCH_BLAS_PREFER_HIPBLASLT=0 和 DISABLE_ADDMM_CUDA_LT=1。</translation>
    </message>
    <message>
        <source>rocBLAS went on without hipBLASLt, which is at worst slower. If the program fails, the cause is elsewhere. Set ROCBLAS_USE_HIPBLASLT=0 to end the warning.</source>
        <translation>rocBLAS 在不使用 hipBLASLt 的情况下继续运行了，最多只是慢一些。如果程序失败，原因在别处。设置 ROCBLAS_USE_HIPBLASLT=0 可消除此警告。</translation>
    </message>
    <message>
        <source>That is the likely cause of this error, which turning hipBLASLt off avoids. To have Tandem try it, choose “Find a cure” on Tandem&apos;s Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>这很可能就是此错误的原因，关闭 hipBLASLt 即可避免。要让 Tandem 尝试，请在 Tandem 的“应用”页面选择“查找解决办法”，或运行“tandem-cli diagnose --app APP”。</translation>
    </message>
    <message>
        <source>Delete the variable; &quot;tandem-cli diagnose --fix gfx-override-ignored-on-windows&quot; does that. Then install a build that has the GPU&apos;s real target.</source>
        <translation>请删除该变量；“tandem-cli diagnose --fix gfx-override-ignored-on-windows”可以完成此操作。然后安装包含该 GPU 实际目标架构的版本。</translation>
    </message>
    <message>
        <source>Delete the variable; &quot;tandem-cli diagnose --fix gfx-override-ignored-on-windows&quot; does that. Then install a build that has the real target. This PC has %1.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>请删除该变量；“tandem-cli diagnose --fix gfx-override-ignored-on-windows”可以完成此操作。然后安装包含实际目标架构的版本。这台电脑有 %1。</translation>
    </message>
    <message>
        <source>Remove HIP_VISIBLE_DEVICES and its like; &quot;tandem-cli diagnose --fix gpu-hidden-by-env&quot; does that, unless the program&apos;s own script sets them. Choose a GPU on Tandem&apos;s Apps page instead.</source>
        <translation>请删除 HIP_VISIBLE_DEVICES 及同类变量；“tandem-cli diagnose --fix gpu-hidden-by-env”可以完成此操作，除非它们是由程序自己的脚本设置的。请改为在 Tandem 的“应用”页面选择 GPU。</translation>
    </message>
    <message>
        <source>Unset HIP_VISIBLE_DEVICES, CUDA_VISIBLE_DEVICES, ROCR_VISIBLE_DEVICES and GPU_DEVICE_ORDINAL. If you need one, set only that one, and only for one program.</source>
        <translation>请取消设置 HIP_VISIBLE_DEVICES、CUDA_VISIBLE_DEVICES、ROCR_VISIBLE_DEVICES 和 GPU_DEVICE_ORDINAL。如果需要其中某个，请只设置那一个，并且只针对一个程序设置。</translation>
    </message>
    <message>
        <source>Check that this ROCm supports the GPU, then update the AMD driver. &quot;tandem-cli diagnose&quot; checks both, and the Visual C++ runtime.</source>
        <translation>请确认此 ROCm 支持该 GPU，然后更新 AMD 驱动程序。“tandem-cli diagnose”会检查这两项以及 Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>Run rocminfo. If it fails, load amdgpu, and join the groups render and video. If it lists the GPU and this is WSL, remove libhsa-runtime64.so* from the folder torch/lib.</source>
        <translation>请运行 rocminfo。如果失败，请加载 amdgpu，并加入 render 和 video 组。如果它列出了该 GPU 且当前是 WSL，请从 torch/lib 文件夹中删除 libhsa-runtime64.so*。</translation>
    </message>
    <message>
        <source>Install AMD&apos;s librocdxg and a Windows driver that supports it. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1. If rocminfo lists the GPU, remove libhsa-runtime64.so* from the folder torch/lib.</source>
        <translation>请安装 AMD 的 librocdxg 以及支持它的 Windows 驱动程序。对于 ROCm 7.13 之前的版本，还需设置 HSA_ENABLE_DXG_DETECTION=1。如果 rocminfo 列出了该 GPU，请从 torch/lib 文件夹中删除 libhsa-runtime64.so*。</translation>
    </message>
    <message>
        <source>The program loads an amdhip64 of its own or an SDK&apos;s, which may not suit the driver. Rename that file, so that the driver&apos;s own is used, or try another release of the program.</source>
        <translation>该程序加载的是自带的或某个 SDK 的 amdhip64，可能与驱动程序不匹配。请重命名该文件，以便使用驱动程序自带的文件，或尝试该程序的其他版本。</translation>
    </message>
    <message>
        <source>Check that this ROCm supports %1, then update the AMD driver. &quot;tandem-cli diagnose&quot; checks both, and the Visual C++ runtime.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>请确认此 ROCm 支持 %1，然后更新 AMD 驱动程序。“tandem-cli diagnose”会检查这两项以及 Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>HIP could not read the GPU&apos;s memory. Most likely the program&apos;s ROCm was given the driver&apos;s runtime instead of its own.</source>
        <translation>HIP 无法读取 GPU 的显存。很可能是程序的 ROCm 用到了驱动程序的运行时，而不是它自带的运行时。</translation>
    </message>
    <message>
        <source>Update the AMD driver and the program&apos;s ROCm engine, or choose its Vulkan engine.</source>
        <translation>请更新 AMD 驱动程序和该程序的 ROCm 引擎，或选择其 Vulkan 引擎。</translation>
    </message>
    <message>
        <source>Install the ROCm release that the program was built for. Add its lib folder to LD_LIBRARY_PATH, or to ldconfig&apos;s list.</source>
        <translation>请安装该程序编译时所针对的 ROCm 版本，并将其 lib 文件夹加入 LD_LIBRARY_PATH 或 ldconfig 的列表。</translation>
    </message>
    <message>
        <source>Install the current Visual C++ redistributable with &quot;tandem-cli get vc-runtime&quot;. If the file is libomp140, which it lacks, update PyTorch.</source>
        <translation>请用“tandem-cli get vc-runtime”安装最新的 Visual C++ 运行库。如果该文件是运行库中没有的 libomp140，请更新 PyTorch。</translation>
    </message>
    <message>
        <source>This PyTorch needs Microsoft&apos;s OpenMP library, which the Visual C++ redistributable lacks.</source>
        <translation>此 PyTorch 需要 Microsoft 的 OpenMP 库，而 Visual C++ 运行库不包含它。</translation>
    </message>
    <message>
        <source>Install the C++ Build Tools with &quot;tandem-cli get build-tools&quot;, or get a newer PyTorch by repairing the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;.</source>
        <translation>请用“tandem-cli get build-tools”安装 C++ 生成工具，或者在 Tandem 的“应用”页面或用“tandem-cli apps repair APP”修复该应用，以获得更新的 PyTorch。</translation>
    </message>
    <message>
        <source>Try smaller batches, or another release of ROCm or of the driver. &quot;dmesg&quot; may show what hung.</source>
        <translation>请尝试减小批大小，或换用其他版本的 ROCm 或驱动程序。“dmesg”可能会显示是什么停止了响应。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s C++ Build Tools with &quot;tandem-cli get build-tools&quot;, and start the program from their x64 prompt.</source>
        <translation>请用“tandem-cli get build-tools”安装 Microsoft 的 C++ 生成工具，然后从其 x64 命令提示符启动该程序。</translation>
    </message>
    <message>
        <source>Install the libstdc++ headers of the newest GCC that is installed, such as libstdc++-14-dev.</source>
        <translation>请安装与已安装的最新 GCC 对应的 libstdc++ 头文件，例如 libstdc++-14-dev。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli diagnose --fix hip-path-conflict&quot;, or clear HIP_PATH and ROCM_PATH in the terminal that uses this compiler.</source>
        <translation>请运行“tandem-cli diagnose --fix hip-path-conflict”，或在使用此编译器的终端中清除 HIP_PATH 和 ROCM_PATH。</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;.</source>
        <translation>请在 Tandem 的“应用”页面或用“tandem-cli apps repair APP”修复该应用。</translation>
    </message>
    <message>
        <source>Uninstall PyTorch, and install it again from AMD&apos;s index or from pytorch.org&apos;s index for ROCm.</source>
        <translation>请卸载 PyTorch，然后从 AMD 的软件源或 pytorch.org 的 ROCm 软件源重新安装。</translation>
    </message>
    <message>
        <source>This PC has %1. Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. By hand, uninstall PyTorch, and install &quot;torch[%3]&quot; from %4</source>
        <extracomment>%1 = GPUs, %3 = extras, %4 = index</extracomment>
        <translation>这台电脑有 %1。请在 Tandem 的“应用”页面或用“tandem-cli apps repair APP”修复该应用。如需手动操作，请卸载 PyTorch，然后从以下地址安装“torch[%3]”：%4</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;, which installs a matching set.</source>
        <translation>请在 Tandem 的“应用”页面或用“tandem-cli apps repair APP”修复该应用，这会安装一套相互匹配的软件包。</translation>
    </message>
    <message>
        <source>Make the venv again with a version that the index serves. &quot;python3.12 -m venv&quot; is the safest choice.</source>
        <translation>请用该软件源支持的版本重新创建 venv。“python3.12 -m venv”是最稳妥的选择。</translation>
    </message>
    <message>
        <source>Let Tandem choose the index: repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. The ROCm packages at pytorch.org are for Linux only.</source>
        <translation>让 Tandem 来选择软件源：请在 Tandem 的“应用”页面或用“tandem-cli apps repair APP”修复该应用。pytorch.org 上的 ROCm 软件包仅适用于 Linux。</translation>
    </message>
    <message>
        <source>Install from AMD&apos;s index for your GPU&apos;s family.</source>
        <translation>请从适用于你的 GPU 系列的 AMD 软件源安装。</translation>
    </message>
    <message>
        <source>This PC has %1. Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. By hand, install &quot;torch[%3]&quot; or &quot;rocm[libraries,%3]&quot; from %4.</source>
        <extracomment>%1 = GPUs, %3 = extras, %4 = index</extracomment>
        <translation>这台电脑有 %1。请在 Tandem 的“应用”页面或用“tandem-cli apps repair APP”修复该应用。如需手动操作，请从 %4 安装“torch[%3]”或“rocm[libraries,%3]”。</translation>
    </message>
    <message>
        <source>Correct or clear https_proxy, all_proxy, or the proxy in pip.conf. A proxy&apos;s own address usually starts with http://.</source>
        <translation>请更正或清除 https_proxy、all_proxy 或 pip.conf 中的代理。代理本身的地址通常以 http:// 开头。</translation>
    </message>
    <message>
        <source>Free some space. Downloads are unpacked in TMPDIR, which is often small, and kept in pip&apos;s cache.</source>
        <translation>请释放一些空间。下载的文件会在 TMPDIR（通常较小）中解压，并保存在 pip 的缓存中。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, or run &quot;tandem-cli ollama on&quot;, which sets OLLAMA_IGPU_ENABLE=1. That needs Ollama 0.30 or later.</source>
        <translation>请开启 Tandem 的 Ollama 开关，或运行“tandem-cli ollama on”，这会设置 OLLAMA_IGPU_ENABLE=1。此功能需要 Ollama 0.30 或更高版本。</translation>
    </message>
    <message>
        <source>Set OLLAMA_IGPU_ENABLE=1 for Ollama&apos;s service, and restart it. That needs Ollama 0.30 or later.</source>
        <translation>请为 Ollama 的服务设置 OLLAMA_IGPU_ENABLE=1，然后重启该服务。此功能需要 Ollama 0.30 或更高版本。</translation>
    </message>
    <message>
        <source>Give each model a GPU of its own on Tandem&apos;s Ollama page, or shorten the context. If the line says system_limited=true, leave more RAM to the system.</source>
        <translation>请在 Tandem 的 Ollama 页面为每个模型各指定一个 GPU，或缩短上下文。如果该行显示 system_limited=true，请给系统留出更多内存。</translation>
    </message>
    <message>
        <source>Change it in the firmware, or use a Vulkan build, which can also use the memory that the GPU shares with the system.</source>
        <translation>请在固件 (BIOS) 中调整，或使用 Vulkan 版，它还能使用 GPU 与系统共享的内存。</translation>
    </message>
    <message>
        <source>WSL gets half of the RAM by default. Raise memory= in .wslconfig, or change the GPU&apos;s share in the firmware.</source>
        <translation>WSL 默认获得一半的内存。请调高 .wslconfig 中的 memory=，或在固件 (BIOS) 中调整分给 GPU 的内存。</translation>
    </message>
    <message>
        <source>The HIP runtime crashed as PyTorch first looked for GPUs. That happens when it does not serve one of them.</source>
        <translation>PyTorch 首次查找 GPU 时，HIP 运行时崩溃了。当该运行时不支持其中某个 GPU 时，就会出现这种情况。</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;, which gives it a PyTorch for your GPU. A new driver is not known to help.</source>
        <translation>请在 Tandem 的“应用”页面或用“tandem-cli apps repair APP”修复该应用，这会为它安装适用于你的 GPU 的 PyTorch。目前没有证据表明新驱动程序会有帮助。</translation>
    </message>
    <message>
        <source>Install a PyTorch whose ROCm has the GPU&apos;s target, and hide any other GPU with ROCR_VISIBLE_DEVICES.</source>
        <translation>请安装所带 ROCm 包含该 GPU 目标架构的 PyTorch，并用 ROCR_VISIBLE_DEVICES 隐藏其他 GPU。</translation>
    </message>
    <message>
        <source>The program crashed in native code. The text does not show why.</source>
        <translation>程序在原生代码中崩溃。从此文本中看不出原因。</translation>
    </message>
    <message>
        <source>Hide an integrated GPU, check that the build has the card&apos;s target, and try Vulkan if the program has it. For an app that uses PyTorch, choose “Find a cure” on Tandem&apos;s Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>请隐藏集成显卡，确认该版本包含显卡的目标架构；如果程序支持 Vulkan，也请试一试。对于使用 PyTorch 的应用，请在 Tandem 的“应用”页面选择“查找解决办法”，或运行“tandem-cli diagnose --app APP”。</translation>
    </message>
    <message>
        <source>Hide an integrated GPU with ROCR_VISIBLE_DEVICES, check that the build has the card&apos;s target, and try Vulkan if the program has it.</source>
        <translation>请用 ROCR_VISIBLE_DEVICES 隐藏集成显卡，确认该版本包含显卡的目标架构；如果程序支持 Vulkan，也请试一试。</translation>
    </message>
    <message>
        <source>The program crashed in hipBLASLt or rocBLAS. The text does not show why.</source>
        <translation>程序在 hipBLASLt 或 rocBLAS 中崩溃。从此文本中看不出原因。</translation>
    </message>
    <message>
        <source>Move the program to a short path, since these libraries can crash in deep folders. For an app that uses PyTorch, choose “Find a cure” on Tandem&apos;s Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>请将程序移到较短的路径下，因为这些库在层级很深的文件夹中可能崩溃。对于使用 PyTorch 的应用，请在 Tandem 的“应用”页面选择“查找解决办法”，或运行“tandem-cli diagnose --app APP”。</translation>
    </message>
    <message>
        <source>The app&apos;s PyTorch finds no GPU. Usually it is built for the processor or for NVIDIA.</source>
        <translation>该应用的 PyTorch 找不到 GPU。通常是因为它是处理器版或 NVIDIA 版。</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. Do not skip the app&apos;s test: that only moves the work to the processor.</source>
        <translation>请在 Tandem 的“应用”页面或用“tandem-cli apps repair APP”修复该应用。请不要跳过应用的测试：那样只会把工作转给处理器。</translation>
    </message>
    <message>
        <source>Check that rocminfo lists the GPU, and that &quot;pip show torch&quot; gives a version with +rocm. Do not skip the app&apos;s test: that only moves the work to the processor.</source>
        <translation>请确认 rocminfo 列出了该 GPU，并且“pip show torch”显示的版本带有 +rocm。请不要跳过应用的测试：那样只会把工作转给处理器。</translation>
    </message>
    <message>
        <source>ROCm in WSL stopped at a display adapter that it does not know. One such adapter keeps it from using any.</source>
        <translation>WSL 中的 ROCm 遇到无法识别的显示适配器后停止了。只要有一个这样的适配器，它就无法使用任何适配器。</translation>
    </message>
    <message>
        <source>Install a newer ROCm for WSL that lists your card. Until then, disable the other adapters, such as an integrated GPU, in Device Manager.</source>
        <translation>请安装支持列表中有你的显卡的新版 WSL 用 ROCm。在此之前，请在设备管理器中禁用其他适配器，例如集成显卡。</translation>
    </message>
    <message>
        <source>AMD&apos;s index has PyTorch, but not an ordinary package that it needs.</source>
        <translation>AMD 的软件源中有 PyTorch，但缺少它需要的某个普通软件包。</translation>
    </message>
    <message>
        <source>Install the package that the text names from PyPI, and run the same command again. Or repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;.</source>
        <translation>请从 PyPI 安装文本中提到的软件包，然后再次运行同一命令。也可以在 Tandem 的“应用”页面或用“tandem-cli apps repair APP”修复该应用。</translation>
    </message>
    <message>
        <source>Install the package that the text names from PyPI, and run the same command again.</source>
        <translation>请从 PyPI 安装文本中提到的软件包，然后再次运行同一命令。</translation>
    </message>
    <message>
        <source>rocm-sdk-devel is for another family of GPUs than the installed libraries.</source>
        <translation>rocm-sdk-devel 与已安装的库针对的不是同一个 GPU 系列。</translation>
    </message>
    <message>
        <source>Install all of ROCm from one index into a new venv. Tandem&apos;s Install step, or &quot;tandem-cli install&quot;, does that.</source>
        <translation>请从同一个软件源将整套 ROCm 安装到新的 venv 中。Tandem 的“安装”步骤或“tandem-cli install”可以完成此操作。</translation>
    </message>
    <message>
        <source>Install all of ROCm from one index into a new venv.</source>
        <translation>请从同一个软件源将整套 ROCm 安装到新的 venv 中。</translation>
    </message>
    <message>
        <source>A 16-bit matrix product failed. ROCm 7.14 has this fault on RDNA 4 cards under Windows.</source>
        <translation>16 位矩阵乘法失败。在 Windows 下，ROCm 7.14 在 RDNA 4 显卡上存在此故障。</translation>
    </message>
    <message>
        <source>Set ROCBLAS_USE_HIPBLASLT=0 or GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32 for the program, or use its Vulkan build.</source>
        <translation>请为该程序设置 ROCBLAS_USE_HIPBLASLT=0 或 GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32，或使用其 Vulkan 版。</translation>
    </message>
    <message>
        <source>PyTorch has no fused attention for this GPU, and the program allows no other kind.</source>
        <translation>PyTorch 没有适用于此 GPU 的融合注意力运算，而该程序不允许使用其他类型。</translation>
    </message>
    <message>
        <source>Let the program use plain (&quot;math&quot;) attention. Tandem&apos;s shortcut can force that: &quot;tandem-cli apps pin APP --gpu GPU --remedies plain-attention&quot;.</source>
        <translation>请让程序使用普通（“math”）注意力运算。Tandem 的快捷方式可以强制这样做：“tandem-cli apps pin APP --gpu GPU --remedies plain-attention”。</translation>
    </message>
    <message>
        <source>Let the program use plain (&quot;math&quot;) attention, or install a PyTorch whose AOTriton has the GPU&apos;s target.</source>
        <translation>请让程序使用普通（“math”）注意力运算，或安装所带 AOTriton 包含该 GPU 目标架构的 PyTorch。</translation>
    </message>
    <message>
        <source>This text tells of trouble, but proves none of the causes that Tandem knows.</source>
        <translation>此文本表明出了问题，但无法证实 Tandem 已知的任何原因。</translation>
    </message>
    <message>
        <source>Start from its deciding line and the next check, which follow.</source>
        <translation>请从下面的“关键行”和“下一项检查”入手。</translation>
    </message>
    <message>
        <source>No GGUF model was found on this PC.</source>
        <translation>在这台电脑上未找到 GGUF 模型。</translation>
    </message>
    <message>
        <source>Get one that fits your GPUs, or add a file of your own.</source>
        <translation>请获取一个你的 GPU 能容纳的模型，或添加你自己的文件。</translation>
    </message>
    <message>
        <source>%1 is not a GGUF file.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 不是 GGUF 文件。</translation>
    </message>
    <message>
        <source>Choose a language model whose name ends in .gguf. Safetensors and other formats must be converted first.</source>
        <translation>请选择名称以 .gguf 结尾的语言模型。Safetensors 等其他格式必须先转换。</translation>
    </message>
    <message>
        <source>%1 is cut short.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 不完整。</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>请重新下载。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a GGUF file that llama.cpp could read.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 已损坏，或不是 llama.cpp 能读取的 GGUF 文件。</translation>
    </message>
    <message>
        <source>Download it again, from a source that you trust.</source>
        <translation>请从你信任的来源重新下载。</translation>
    </message>
    <message>
        <source>%1 holds no model that writes text. It may be for pictures or for embeddings.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 中没有生成文本的模型。它可能用于图像或嵌入向量。</translation>
    </message>
    <message>
        <source>Choose a language model.</source>
        <translation>请选择语言模型。</translation>
    </message>
    <message>
        <source>%1 is a later part of a model that is split into several files.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 属于一个被拆分成多个文件的模型，但不是第一个文件。</translation>
    </message>
    <message>
        <source>Choose the first, whose name has 00001-of in it.</source>
        <translation>请选择第一个文件，其名称中含有 00001-of。</translation>
    </message>
    <message>
        <source>By its header, the model of %1 is in %2 files, and its name does not say so.</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>根据文件头，%1 的模型分为 %2 个文件，但其名称没有体现这一点。</translation>
    </message>
    <message>
        <source>Give the files the names that they were published under.</source>
        <translation>请将这些文件改回发布时的名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the id of one model nor a file.</source>
        <extracomment>%1 = name</extracomment>
        <translation>“%1”既不是某一个模型的 ID，也不是文件。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli models&quot; to see the ids.</source>
        <translation>请运行“tandem-cli models”查看 ID。</translation>
    </message>
    <message>
        <source>%1 is off the list. The file stays.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 已从列表中移除。文件仍保留。</translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 已删除。</translation>
    </message>
    <message>
        <source>Tandem did not download %1, so it does not delete it.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 不是 Tandem 下载的，因此 Tandem 不会删除它。</translation>
    </message>
    <message>
        <source>Remove it in the program that it belongs to.</source>
        <translation>请在它所属的程序中删除它。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a model on Hugging Face.</source>
        <extracomment>%1 = name</extracomment>
        <translation>“%1”不是 Hugging Face 上的模型名称。</translation>
    </message>
    <message>
        <source>Write it like Qwen/Qwen3-8B-GGUF:Q4_K_M, or paste the address of its page.</source>
        <translation>请按 Qwen/Qwen3-8B-GGUF:Q4_K_M 的格式填写，或粘贴其页面的地址。</translation>
    </message>
    <message>
        <source>Hugging Face has no %1, or it is private.</source>
        <extracomment>%1 = name</extracomment>
        <translation>Hugging Face 上没有 %1，或者它是私有的。</translation>
    </message>
    <message>
        <source>Check the spelling. For a private model, put your token in the variable HF_TOKEN.</source>
        <translation>请检查拼写。对于私有模型，请将你的访问令牌填入变量 HF_TOKEN。</translation>
    </message>
    <message>
        <source>No whole GGUF model fits the name %1.</source>
        <extracomment>%1 = name</extracomment>
        <translation>没有与名称 %1 匹配的完整 GGUF 模型。</translation>
    </message>
    <message>
        <source>Name a repository that has GGUF files, and after a colon one of its quantisations.</source>
        <translation>请指定一个含有 GGUF 文件的仓库，并在冒号后写上它的一种量化版本。</translation>
    </message>
    <message>
        <source>%1 is given only to those who have accepted its terms.</source>
        <extracomment>%1 = name</extracomment>
        <translation>%1 只提供给已接受其条款的用户。</translation>
    </message>
    <message>
        <source>Accept them on its page at huggingface.co, and put your token in the variable HF_TOKEN. Tandem sends the token to no mirror.</source>
        <translation>请在 huggingface.co 上该模型的页面接受条款，并将你的访问令牌填入变量 HF_TOKEN。Tandem 不会将令牌发送给任何镜像源。</translation>
    </message>
    <message>
        <source>The server gives no SHA-256 for %1, so Tandem could not check the download.</source>
        <extracomment>%1 = file</extracomment>
        <translation>服务器未提供 %1 的 SHA-256，因此 Tandem 无法校验下载的文件。</translation>
    </message>
    <message>
        <source>Clear HF_ENDPOINT, or download the file yourself and add it.</source>
        <translation>请清除 HF_ENDPOINT，或自行下载该文件后添加。</translation>
    </message>
    <message>
        <source>%1 did not answer as Hugging Face does.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1 没有像 Hugging Face 那样响应。</translation>
    </message>
    <message>
        <source>Check your connection, and try again. The variable HF_ENDPOINT can name a mirror.</source>
        <translation>请检查网络连接，然后重试。可以用变量 HF_ENDPOINT 指定镜像源。</translation>
    </message>
    <message>
        <source>%1 is there already, and Tandem did not download it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 已存在，且不是 Tandem 下载的。</translation>
    </message>
    <message>
        <source>Add it as it is, or move it away.</source>
        <translation>请直接添加它，或将它移走。</translation>
    </message>
    <message>
        <source>The download takes %1, and the drive of %2 has only %3 free.</source>
        <extracomment>%1 = size, %2 = folder, %3 = room</extracomment>
        <translation>下载需要 %1，而 %2 所在的驱动器只有 %3 可用空间。</translation>
    </message>
    <message>
        <source>Free some space there, or choose a smaller model.</source>
        <translation>请在该驱动器上释放一些空间，或选择更小的模型。</translation>
    </message>
    <message>
        <source>llama.cpp %1 for %2 is ready.</source>
        <extracomment>%1 = build, %2 = Vulkan or ROCm</extracomment>
        <translation>%2 版 llama.cpp %1 已就绪。</translation>
    </message>
    <message>
        <source>Tandem&apos;s llama.cpp is not on this PC.</source>
        <translation>这台电脑上没有 Tandem 的 llama.cpp。</translation>
    </message>
    <message>
        <source>Tune a model, which fetches it.</source>
        <translation>请对一个模型进行调优，届时会下载它。</translation>
    </message>
    <message>
        <source>llama.cpp for %1 does not start.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1 版 llama.cpp 无法启动。</translation>
    </message>
    <message>
        <source>Update the AMD driver. Its last lines may say more.</source>
        <translation>请更新 AMD 驱动程序。输出的最后几行可能有更多信息。</translation>
    </message>
    <message>
        <source>llama.cpp for %1 lacks a DLL.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1 版 llama.cpp 缺少某个 DLL。</translation>
    </message>
    <message>
        <source>Install the Visual C++ redistributable with &quot;tandem-cli get vc-runtime&quot;, and the AMD driver.</source>
        <translation>请用“tandem-cli get vc-runtime”安装 Visual C++ 运行库，并安装 AMD 驱动程序。</translation>
    </message>
    <message>
        <source>llama.cpp for %1 lists no GPU, so Tandem does not use it.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1 版 llama.cpp 未列出任何 GPU，因此 Tandem 不使用它。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli diagnose&quot;, which checks the driver and ROCm.</source>
        <translation>请运行“tandem-cli diagnose”，它会检查驱动程序和 ROCm。</translation>
    </message>
    <message>
        <source>%1 needs about %2, which is more than the GPUs and the system have free together.</source>
        <extracomment>%1 = model, %2 = size</extracomment>
        <translation>%1 大约需要 %2，超过了 GPU 和系统可用内存的总和。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPUs, or choose a smaller model or quantisation.</source>
        <translation>请关闭其他使用 GPU 的程序，或选择更小的模型或量化版本。</translation>
    </message>
    <message>
        <source>llama.cpp ended as it loaded %1.</source>
        <extracomment>%1 = model</extracomment>
        <translation>llama.cpp 在加载 %1 时退出了。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPUs. Its last lines say why.</source>
        <translation>请关闭其他使用 GPU 的程序。输出的最后几行说明了原因。</translation>
    </message>
    <message>
        <source>llama.cpp did not load %1 in the time allowed.</source>
        <extracomment>%1 = model</extracomment>
        <translation>llama.cpp 未能在限定时间内加载 %1。</translation>
    </message>
    <message>
        <source>Close other programs, and keep the model on a fast drive.</source>
        <translation>请关闭其他程序，并将模型放在速度快的驱动器上。</translation>
    </message>
    <message>
        <source>The model&apos;s server at %1 gave no answer that Tandem can use.</source>
        <extracomment>%1 = address</extracomment>
        <translation>位于 %1 的模型服务器没有给出 Tandem 可用的响应。</translation>
    </message>
    <message>
        <source>Try again. If the server has ended, start it again.</source>
        <translation>请重试。如果服务器已退出，请重新启动它。</translation>
    </message>
    <message>
        <source>Another program uses port %1.</source>
        <extracomment>%1 = number</extracomment>
        <translation>另一个程序正在使用端口 %1。</translation>
    </message>
    <message>
        <source>Close it, or choose another port with --port.</source>
        <translation>请关闭该程序，或用 --port 选择其他端口。</translation>
    </message>
    <message>
        <source>A model is being served, and holds the memory that tuning needs.</source>
        <translation>有一个模型正在提供服务，占用了调优所需的内存。</translation>
    </message>
    <message>
        <source>Stop serving first, on the Models page or with &quot;tandem-cli models stop&quot;.</source>
        <translation>请先在“模型”页面或用“tandem-cli models stop”停止服务。</translation>
    </message>
    <message>
        <source>The fastest right way writes %1 tokens a second, and is %2% faster than llama.cpp&apos;s own.</source>
        <extracomment>%1 = speed, %2 = gain</extracomment>
        <translation>结果正确且最快的方式每秒生成 %1 个 token，比 llama.cpp 的默认方式快 %2%。</translation>
    </message>
    <message>
        <source>The chosen way writes %1 tokens a second. Nothing was clearly faster than llama.cpp&apos;s own.</source>
        <extracomment>%1 = speed</extracomment>
        <translation>选定的方式每秒生成 %1 个 token。没有哪种方式明显快于 llama.cpp 的默认方式。</translation>
    </message>
    <message>
        <source>The chosen way writes %1 tokens a second. llama.cpp&apos;s own did not run, or was wrong.</source>
        <extracomment>%1 = speed</extracomment>
        <translation>选定的方式每秒生成 %1 个 token。llama.cpp 的默认方式未能运行，或结果有误。</translation>
    </message>
    <message>
        <source>Ways that gave wrong answers, and were left out: %1.</source>
        <extracomment>%1 = number</extracomment>
        <translation>因回答错误而被排除的方式：%1 种。</translation>
    </message>
    <message>
        <source>They would have written nonsense with no error. Use the chosen way, and tune again after an update.</source>
        <translation>这些方式会生成无意义的内容，却不报错。请使用选定的方式，并在更新后重新调优。</translation>
    </message>
    <message>
        <source>The chosen way is not verified: no other way ran and agreed with it.</source>
        <translation>选定的方式未经验证：没有其他方式能够运行并得出一致的结果。</translation>
    </message>
    <message>
        <source>Read its answers with care.</source>
        <translation>请谨慎对待它的回答。</translation>
    </message>
    <message>
        <source>No way to run this model on a GPU worked.</source>
        <translation>在 GPU 上运行此模型的所有方式均未成功。</translation>
    </message>
    <message>
        <source>The last lines may say why. Some of Ollama&apos;s models run only in Ollama; Hugging Face has most of them for llama.cpp.</source>
        <translation>最后几行可能说明了原因。Ollama 的某些模型只能在 Ollama 中运行；其中大多数在 Hugging Face 上有适用于 llama.cpp 的版本。</translation>
    </message>
    <message>
        <source>%1 is not tuned for this PC&apos;s GPUs and drivers as they are now.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 尚未针对这台电脑当前的 GPU 和驱动程序调优。</translation>
    </message>
    <message>
        <source>Tune it, on the Models page or with &quot;tandem-cli models tune %2&quot;.</source>
        <extracomment>%2 = id</extracomment>
        <translation>请在“模型”页面或用“tandem-cli models tune %2”进行调优。</translation>
    </message>
    <message>
        <source>%1 is served at %2. Its key is in %3.</source>
        <extracomment>%1 = model, %2 = address, %3 = file</extracomment>
        <translation>%1 正在 %2 提供服务。其密钥保存在 %3 中。</translation>
    </message>
    <message>
        <source>Its weights are here: %1.</source>
        <extracomment>%1 = devices</extracomment>
        <translation>其权重位于：%1。</translation>
    </message>
    <message>
        <source>No model is being served.</source>
        <translation>当前没有模型在提供服务。</translation>
    </message>
    <message>
        <source>The server of %1 is not running.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 的服务器未在运行。</translation>
    </message>
    <message>
        <source>Start it again, on the Models page or with &quot;tandem-cli models resume&quot;.</source>
        <translation>请在“模型”页面或用“tandem-cli models resume”重新启动它。</translation>
    </message>
    <message>
        <source>The server of %1 could not be stopped.</source>
        <extracomment>%1 = model</extracomment>
        <translation>无法停止 %1 的服务器。</translation>
    </message>
    <message>
        <source>End tandem-llama in Task Manager.</source>
        <translation>请在任务管理器中结束 tandem-llama。</translation>
    </message>
    <message>
        <source>The server answered without its key, so Tandem stopped it.</source>
        <translation>服务器在未提供密钥时也作出了响应，因此 Tandem 已将其停止。</translation>
    </message>
    <message>
        <source>Look for a config.ini of llama.cpp&apos;s in AppData or ProgramData, and take it away.</source>
        <translation>请在 AppData 或 ProgramData 中查找 llama.cpp 的 config.ini，并将它移走。</translation>
    </message>
    <message>
        <source>Tandem is running as an administrator, and will not give a server those rights.</source>
        <translation>Tandem 正以管理员身份运行，不会将这些权限交给服务器。</translation>
    </message>
    <message>
        <source>Start Tandem in the usual way.</source>
        <translation>请以常规方式启动 Tandem。</translation>
    </message>
    <message>
        <source>Ollama has %1 now.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama 中现在已有 %1。</translation>
    </message>
    <message>
        <source>Ollama&apos;s library has no %1.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama 的模型库中没有 %1。</translation>
    </message>
    <message>
        <source>Look its name up at https://ollama.com/library.</source>
        <translation>请在 https://ollama.com/library 上查找其名称。</translation>
    </message>
    <message>
        <source>The drive that holds Ollama&apos;s models is full.</source>
        <translation>存放 Ollama 模型的驱动器已满。</translation>
    </message>
    <message>
        <source>Free some space there, and download again; it goes on where it stopped.</source>
        <translation>请在该驱动器上释放一些空间，然后重新下载；下载会从中断处继续。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Add --yes to go ahead without a question.</source>
        <translation>加上 --yes 即可不经询问直接继续。</translation>
    </message>
    <message>
        <source>No app for making images was found on this PC.</source>
        <translation>在这台电脑上未找到用于生成图像的应用。</translation>
    </message>
    <message>
        <source>Download ComfyUI for AMD from %1, unpack it in your user folder, and set up again.</source>
        <extracomment>%1 = address</extracomment>
        <translation>请从 %1 下载 AMD 版 ComfyUI，解压到你的用户文件夹，然后重新设置。</translation>
    </message>
    <message>
        <source>%1 is not set up.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 尚未设置。</translation>
    </message>
    <message>
        <source>Put right what Tandem found, and set up again.</source>
        <translation>请解决 Tandem 发现的问题，然后重新设置。</translation>
    </message>
    <message>
        <source>Use igpu, dgpu, a part of its name such as R9700, its number, or a PCI address such as 0000:03:00.0.</source>
        <translation>请使用 igpu、dgpu、名称的一部分（如 R9700）、编号或 PCI 地址（如 0000:03:00.0）。</translation>
    </message>
    <message>
        <source>%1 will be used.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>将使用 %1。</translation>
    </message>
    <message>
        <source>The split layout is recommended, because you already have %2, and it serves %1.</source>
        <extracomment>%1 = GPU, %2 = ROCm stack</extracomment>
        <translation>推荐使用分离式布局，因为你已有 %2，且它支持 %1。</translation>
    </message>
    <message>
        <source>The unified layout is recommended: one ROCm serves all of these GPUs.</source>
        <translation>推荐使用统一式布局：一个 ROCm 即可支持所有这些 GPU。</translation>
    </message>
    <message>
        <source>The unified layout is recommended: no installed HIP SDK suits %1, and one ROCm can serve both GPUs.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>推荐使用统一式布局：已安装的 HIP SDK 都不适用于 %1，而一个 ROCm 即可支持两个 GPU。</translation>
    </message>
    <message>
        <source>The unified layout is recommended: one GPU needs only one ROCm.</source>
        <translation>推荐使用统一式布局：一个 GPU 只需要一个 ROCm。</translation>
    </message>
    <message>
        <source>New terminals will not find the %1 that Tandem installed.</source>
        <extracomment>%1 = program</extracomment>
        <translation>新终端将找不到 Tandem 安装的 %1。</translation>
    </message>
    <message>
        <source>New terminals use the %1 that Tandem installed.</source>
        <extracomment>%1 = program</extracomment>
        <translation>新终端会使用 Tandem 安装的 %1。</translation>
    </message>
    <message>
        <source>Tandem&apos;s changes were taken back. What it downloaded stays on your disk.</source>
        <translation>Tandem 所做的更改已撤销。它下载的内容仍保留在磁盘上。</translation>
    </message>
    <message>
        <source>%1 loads. The number of GPUs that it sees is %2.</source>
        <extracomment>%1 = ROCm stack, %2 = number</extracomment>
        <translation>%1 可以加载。它识别到的 GPU 数量为 %2。</translation>
    </message>
    <message>
        <source>ROCm %1 is installed for your GPUs.</source>
        <extracomment>%1 = version</extracomment>
        <translation>已为你的 GPU 安装 ROCm %1。</translation>
    </message>
    <message>
        <source>PyTorch %1 will be replaced by %2, with the parts that go with it.</source>
        <extracomment>%1 = version, %2 = other version</extracomment>
        <translation>PyTorch %1 将替换为 %2，配套组件也会一并替换。</translation>
    </message>
    <message>
        <source>%1 loads, and lists this GPU.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 可以加载，并列出了此 GPU。</translation>
    </message>
    <message>
        <source>Tandem could not test %1 through the AMD driver.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Tandem 无法通过 AMD 驱动程序测试 %1。</translation>
    </message>
    <message>
        <source>Your apps and models may use it all the same. If they do not, update the AMD driver.</source>
        <translation>你的应用和模型也许仍能使用它。如果不能，请更新 AMD 驱动程序。</translation>
    </message>
    <message>
        <source>%1 is a small GPU for driving a screen. It is too slow to be worth using, so it is left unticked.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 是用于显示画面的小型 GPU，速度太慢，不值得使用，因此未勾选。</translation>
    </message>
    <message>
        <source>ROCm could not be installed.</source>
        <translation>无法安装 ROCm。</translation>
    </message>
    <message>
        <source>The details say why. Put that right, and try again; what was installed before is kept.</source>
        <translation>原因见详细信息。请解决后重试；之前安装的内容会保留。</translation>
    </message>
    <message>
        <source>New terminals use the ROCm that Tandem installed. Programs that are already open keep their old settings.</source>
        <translation>新打开的终端会使用 Tandem 安装的 ROCm。已经打开的程序仍使用原来的设置。</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit set this PC up before. Its settings will be cleaned up first; its software and backups are kept.</source>
        <translation>这台电脑以前由 rocm-dual-gpu-kit 配置过。Tandem 会先清理它的设置，并保留它的软件和备份。</translation>
    </message>
    <message>
        <source>The installed ROCm lacks the parts for %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>已安装的 ROCm 缺少 %1 所需的组件。</translation>
    </message>
    <message>
        <source>%1 keeps the software that set-up gave it.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 仍保留设置时为它安装的软件。</translation>
    </message>
    <message>
        <source>To take that back too, run &quot;tandem-cli rollback --entry %2&quot;.</source>
        <extracomment>%2 = number</extracomment>
        <translation>如果也要撤销这一项，请运行“tandem-cli rollback --entry %2”。</translation>
    </message>
    <message>
        <source>The repair of %1 cannot be taken back now.</source>
        <extracomment>%1 = app</extracomment>
        <translation>现在无法撤销对 %1 的修复。</translation>
    </message>
    <message>
        <source>Close the app if it is running, and then choose Roll back again.</source>
        <translation>如果该应用正在运行，请先关闭它，然后再次选择“回滚”。</translation>
    </message>
    <message>
        <source>llama.cpp for %1 is not installed, so Tandem does not use it.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1 版 llama.cpp 未安装，因此 Tandem 不使用它。</translation>
    </message>
    <message>
        <source>Check that the drive has room, and that no antivirus removes it. Each tuning offers it again.</source>
        <translation>请确认驱动器有足够空间，且杀毒软件没有删除它。每次调优时都可以重新下载。</translation>
    </message>
    <message>
        <source>Other programs hold %1 of the memory of %2, so the model may run slowly.</source>
        <extracomment>%1 = size, %2 = GPU</extracomment>
        <translation>其他程序占用了 %2 的 %1 显存，因此模型可能运行缓慢。</translation>
    </message>
    <message>
        <source>Close them. If they were open while you tuned the model, tune it again.</source>
        <translation>请关闭这些程序。如果调优时它们处于打开状态，请重新调优。</translation>
    </message>
    <message>
        <source>The file of %1 does not say how a chat is laid out for it, so its answers may be poor.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 的文件未说明对话的格式，因此回答质量可能较差。</translation>
    </message>
    <message>
        <source>Get a version for chatting from Hugging Face. Its name often has Instruct in it.</source>
        <translation>请从 Hugging Face 获取用于对话的版本。其名称通常含有 Instruct。</translation>
    </message>
    <message>
        <source>%1 is set up for another maker&apos;s GPU in this PC, so Tandem leaves it as it is.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 已配置为使用这台电脑上其他厂商的 GPU，因此 Tandem 不会改动它。</translation>
    </message>
    <message>
        <source>To move it to an AMD GPU, repair it on the Apps page.</source>
        <translation>若要改用 AMD GPU，请在“应用”页面修复它。</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>Download the model %1, which then stays in Ollama</source>
        <translation>下载模型 %1，之后它会保留在 Ollama 中</translation>
    </message>
    <message>
        <source>If Ollama has no model, download %1, which then stays in Ollama</source>
        <translation>如果 Ollama 没有模型，则下载 %1，之后它会保留在 Ollama 中</translation>
    </message>
    <message>
        <source>Let Ollama use all your GPUs, and restart it</source>
        <translation>让 Ollama 使用你的所有 GPU，并重启它</translation>
    </message>
    <message>
        <source>Keep the model %1 on %2</source>
        <translation>将模型 %1 绑定到 %2</translation>
    </message>
    <message>
        <source>Start Ollama</source>
        <translation>启动 Ollama</translation>
    </message>
    <message>
        <source>Ask your models a question, and see where they run</source>
        <translation>向你的模型提一个问题，并查看它们在哪里运行</translation>
    </message>
    <message>
        <source>Install AMD&apos;s ROCm and PyTorch in %1</source>
        <translation>在 %1 中安装 AMD 的 ROCm 和 PyTorch</translation>
    </message>
    <message>
        <source>Install AMD&apos;s ROCm in %1</source>
        <translation>在 %1 中安装 AMD 的 ROCm</translation>
    </message>
    <message>
        <source>Have new terminals use that ROCm, unless an app of yours needs an older one</source>
        <translation>让新终端使用该 ROCm，除非你的某个应用需要较旧的版本</translation>
    </message>
    <message>
        <source>Add scripts that switch a terminal to your graphics card</source>
        <translation>添加可将终端切换到显卡的脚本</translation>
    </message>
    <message>
        <source>Only those installers are downloaded.</source>
        <translation>只需下载上述安装程序。</translation>
    </message>
    <message>
        <source>Nothing has to be downloaded.</source>
        <translation>无需下载任何内容。</translation>
    </message>
    <message>
        <source>The download is up to %1, not counting the installers.</source>
        <translation>最多需下载 %1，另加上述安装程序。</translation>
    </message>
    <message>
        <source>The download is up to %1.</source>
        <translation>最多需下载 %1。</translation>
    </message>
    <message>
        <source>Test each GPU</source>
        <translation>测试每个 GPU</translation>
    </message>
    <message>
        <source>Give %1 the software that your GPUs need. What it has now is set aside.</source>
        <translation>为 %1 安装你的 GPU 所需的软件。它现有的软件会另行留存。</translation>
    </message>
    <message>
        <source>Add a shortcut to the Start menu that starts %1 on %2</source>
        <translation>在“开始”菜单中添加快捷方式，用于在 %2 上启动 %1</translation>
    </message>
    <message>
        <source>Test %1 on its GPU</source>
        <translation>在所用的 GPU 上测试 %1</translation>
    </message>
    <message>
        <source>Keep %1 on %2. To fit there, it remembers only the last %3 tokens of a chat.</source>
        <extracomment>%3 is a number of tokens, each of which is about a short word</extracomment>
        <translation>将 %1 固定在 %2 上。为了放得下，它只记住对话的最后 %3 个 token。</translation>
    </message>
    <message>
        <source>ComfyUI and the software that it needs are downloaded later.</source>
        <translation>ComfyUI 及其所需的软件将在稍后下载。</translation>
    </message>
</context>
<context>
    <name>Index</name>
    <message>
        <source>Asking the package index for a release</source>
        <translation>正在向软件源查询版本</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Checking the downloaded files</source>
        <translation>正在检查已下载的文件</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>%1 is damaged, and is fetched again.</source>
        <translation>%1 已损坏，将重新下载。</translation>
    </message>
    <message>
        <source>Trying again in a moment: %1</source>
        <translation>稍后将重试：%1</translation>
    </message>
    <message>
        <source>Downloading: %1 at %2/s</source>
        <translation>正在下载：%1，速度 %2/s</translation>
    </message>
    <message>
        <source>Downloading: %1 of %2</source>
        <translation>正在下载：%1 / %2</translation>
    </message>
    <message>
        <source>Downloading: %1 of %2 at %3/s, about %4 s left</source>
        <translation>正在下载：%1 / %2，速度 %3/s，剩余约 %4 秒</translation>
    </message>
    <message>
        <source>Downloading: %1 of %2 at %3/s, about %4 min left</source>
        <translation>正在下载：%1 / %2，速度 %3/s，剩余约 %4 分钟</translation>
    </message>
    <message>
        <source>Unpacking Python</source>
        <translation>正在解压 Python</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>正在删除 %1</translation>
    </message>
    <message>
        <source>Creating the Python environment</source>
        <translation>正在创建 Python 环境</translation>
    </message>
    <message>
        <source>Unpacking ROCm&apos;s compiler and headers; this can take several minutes</source>
        <translation>正在解压 ROCm 的编译器和头文件；这可能需要几分钟</translation>
    </message>
    <message>
        <source>Checking ROCm&apos;s version</source>
        <translation>正在检查 ROCm 版本</translation>
    </message>
    <message>
        <source>Checking which GPUs this release knows</source>
        <translation>正在检查此版本支持哪些 GPU</translation>
    </message>
    <message>
        <source>Running ROCm&apos;s own tests</source>
        <translation>正在运行 ROCm 自带测试</translation>
    </message>
    <message>
        <source>Unpacking the packages; this can take several minutes</source>
        <translation>正在解压软件包；这可能需要几分钟</translation>
    </message>
    <message>
        <source>Installing ROCm %1</source>
        <translation>正在安装 ROCm %1</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation>正在安装 %1</translation>
    </message>
    <message>
        <source>Checking PyTorch on %1</source>
        <translation>正在 %1 上检查 PyTorch</translation>
    </message>
    <message>
        <source>Checking that PyTorch loads</source>
        <translation>正在检查 PyTorch 能否加载</translation>
    </message>
    <message>
        <source>Going back to the earlier version</source>
        <translation>正在退回旧版本</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Fits all GPUs together (%1)</source>
        <translation>所有 GPU 合用可容纳（%1）</translation>
    </message>
    <message>
        <source>Too large for all GPUs together (%1)</source>
        <translation>所有 GPU 合用也无法容纳（%1）</translation>
    </message>
    <message>
        <source>Fits %1 (%2)</source>
        <translation>%1 可容纳（%2）</translation>
    </message>
    <message>
        <source>Too large for %1 (%2)</source>
        <translation>%1 无法容纳（%2）</translation>
    </message>
    <message>
        <source>Downloaded by Tandem</source>
        <translation>由 Tandem 下载</translation>
    </message>
    <message>
        <source>Your own file</source>
        <translation>你自己的文件</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <extracomment>A device, and the share of a model that it holds</extracomment>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>正在加载 %1</translation>
    </message>
    <message>
        <source>%1, as llama.cpp places it</source>
        <translation>%1，按 llama.cpp 的默认分配</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>参照基准</translation>
    </message>
    <message>
        <source>%1, with experts apart</source>
        <translation>%1，专家层单独放置</translation>
    </message>
    <message>
        <source>Did not run</source>
        <translation>未能运行</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>未经验证</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>回答错误</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选定</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Tokens a second (simulated PC)</source>
        <translation>每秒 token 数（模拟电脑）</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>每秒 token 数</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Asking llama.cpp for its GPUs</source>
        <translation>正在向 llama.cpp 查询 GPU</translation>
    </message>
    <message>
        <source>Loading, checking and timing the model: run %1</source>
        <translation>正在加载、检查模型并测速：第 %1 次运行</translation>
    </message>
</context>
<context>
    <name>Ollama</name>
    <message>
        <source>Running %1 alone</source>
        <translation>正在单独运行 %1</translation>
    </message>
    <message>
        <source>Running the models at once</source>
        <translation>正在同时运行各模型</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>正在加载 %1</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>First token in %1 s</source>
        <translation>首个 token 用时 %1 秒</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 token/秒</translation>
    </message>
    <message>
        <source>Speed unknown</source>
        <translation>速度未知</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Proof (simulated PC)</source>
        <translation>实测（模拟电脑）</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>The time to the first token is measured with the model already loaded. Tokens per second are Ollama&apos;s own count for a short answer.</source>
        <translation>首个 token 的用时是在模型已加载的情况下测得的。每秒 token 数是 Ollama 自己对一段简短回答的统计。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>单独运行</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>同时运行</translation>
    </message>
    <message>
        <source>%1% on the CPU</source>
        <translation>%1% 在 CPU 上</translation>
    </message>
    <message>
        <source>Stopping Ollama</source>
        <translation>正在停止 Ollama</translation>
    </message>
    <message>
        <source>Starting Ollama</source>
        <translation>正在启动 Ollama</translation>
    </message>
    <message>
        <source>Creating %1</source>
        <translation>正在创建 %1</translation>
    </message>
    <message>
        <source>Starting a server for %1</source>
        <translation>正在为 %1 启动服务器</translation>
    </message>
    <message>
        <source>Start an Ollama server for %1 alone, at %2</source>
        <translation>在 %2 上启动 %1 专用的 Ollama 服务器</translation>
    </message>
    <message>
        <source>Restart Ollama</source>
        <translation>重启 Ollama</translation>
    </message>
    <message>
        <source>Remove the model %1, which Tandem created</source>
        <translation>删除 Tandem 创建的模型 %1</translation>
    </message>
    <message>
        <source>Stop the server that Tandem started at %1</source>
        <translation>停止 Tandem 在 %1 上启动的服务器</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已绑定</translation>
    </message>
    <message>
        <source>Pinned, but too big</source>
        <translation>已绑定，但过大</translation>
    </message>
    <message>
        <source>Fits (suggested)</source>
        <translation>可容纳（建议）</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>可容纳</translation>
    </message>
    <message>
        <source>Too big</source>
        <translation>过大</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>所需显存</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 可用</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Create the model %1 from %2, to run on %3</source>
        <translation>从 %2 创建模型 %1，使其在 %3 上运行</translation>
    </message>
    <message>
        <source>Check that Ollama runs with the stored settings</source>
        <translation>检查 Ollama 是否以保存的设置运行</translation>
    </message>
    <message>
        <source>Start the server for %1 at %2 again, if the restart calls for it</source>
        <translation>如果重启后有必要，在 %2 重新启动 %1 的服务器</translation>
    </message>
    <message>
        <source>Create the model %1 again, if the restart calls for it</source>
        <translation>如果重启后有必要，重新创建模型 %1</translation>
    </message>
    <message>
        <source>Waiting for Ollama</source>
        <translation>正在等待 Ollama</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>Ollama has no models yet. Get one, and it will be listed here.</source>
        <translation>Ollama 还没有模型。获取一个后，它就会列在这里。</translation>
    </message>
    <message>
        <source>The sizes are estimates, for a model that remembers up to %1 tokens of a chat. Where a number of tokens is shown, the model fits by remembering only that many. A model that is too big still runs, but much more slowly.</source>
        <translation>这些大小是估计值，按模型最多记住 %1 个 token 的聊天内容计算。如果标有 token 数，表示模型只记住这么多时才能装得下。过大的模型仍可运行，但会慢得多。</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <extracomment>Under the word that says that a model fits a GPU: the shorter context with which it does</extracomment>
        <translation>%1 个 token</translation>
    </message>
</context>
<context>
    <name>Operation</name>
    <message>
        <source>matrix products in fp32</source>
        <translation>fp32 矩阵乘积</translation>
    </message>
    <message>
        <source>matrix products in fp16</source>
        <translation>fp16 矩阵乘积</translation>
    </message>
    <message>
        <source>matrix products in bf16</source>
        <translation>bf16 矩阵乘积</translation>
    </message>
    <message>
        <source>a convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>a normalisation</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>注意力运算</translation>
    </message>
    <message>
        <source>a Triton kernel</source>
        <translation>Triton 计算内核</translation>
    </message>
    <message>
        <source>the processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>the start of PyTorch</source>
        <translation>PyTorch 启动</translation>
    </message>
    <message>
        <source>a linear layer</source>
        <translation>线性层</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Apps</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Create a Python environment in %1, using %2</source>
        <translation>使用 %2 在 %1 中创建 Python 环境</translation>
    </message>
    <message>
        <source>Install %1 from the cache of %2</source>
        <translation>从 %2 的缓存安装 %1</translation>
    </message>
    <message>
        <source>Install %1 from %2</source>
        <translation>从 %2 安装 %1</translation>
    </message>
    <message>
        <source>Unpack ROCm&apos;s compiler, and run ROCm&apos;s own tests</source>
        <translation>解压 ROCm 的编译器，并运行 ROCm 自带测试</translation>
    </message>
    <message>
        <source>Check that PyTorch computes right on each GPU</source>
        <translation>检查 PyTorch 在每个 GPU 上的计算是否正确</translation>
    </message>
    <message>
        <source>Download Python %1 into %2, for Tandem&apos;s use only</source>
        <translation>将 Python %1 下载到 %2，仅供 Tandem 使用</translation>
    </message>
    <message>
        <source>Install %1 with winget, accepting its licence</source>
        <translation>用 winget 安装 %1，并接受其许可协议</translation>
    </message>
    <message>
        <source>Delete %1 (%2)</source>
        <translation>删除 %1（%2）</translation>
    </message>
    <message>
        <source>Set the replaced packages aside, so that you can go back to them</source>
        <translation>留存被替换的软件包，以便日后退回</translation>
    </message>
    <message>
        <source>Put the earlier packages back in %1, and delete those that replaced them: %2</source>
        <extracomment>%2 is a list such as &quot;rocm 10.2.0 → 10.1.0&quot;</extracomment>
        <translation>将旧版软件包放回 %1，并删除替换它们的软件包：%2</translation>
    </message>
    <message>
        <source>Make the packages in %1 whole again</source>
        <translation>将 %1 中的软件包恢复完整</translation>
    </message>
    <message>
        <source>Delete the earlier version that is set aside in %1 (%2)</source>
        <translation>删除 %1 中留存的旧版本（%2）</translation>
    </message>
    <message>
        <source>Test each GPU and measure its speed, to have something to compare with</source>
        <translation>测试每个 GPU 并测量其速度，作为比较的基准</translation>
    </message>
    <message>
        <source>Test each GPU again, and go back if a check that passed now fails</source>
        <translation>重新测试每个 GPU；如果原本通过的检查失败，则退回旧版</translation>
    </message>
    <message>
        <source>Make the shortcut %1</source>
        <translation>创建快捷方式 %1</translation>
    </message>
    <message>
        <source>Remove the shortcut %1</source>
        <translation>删除快捷方式 %1</translation>
    </message>
    <message>
        <source>Download %1 (%2) into %3</source>
        <translation>将 %1（%2）下载到 %3</translation>
    </message>
    <message>
        <source>Take %1 off the list. The file stays.</source>
        <translation>将 %1 从列表中移除。文件仍保留。</translation>
    </message>
    <message>
        <source>Download llama.cpp %1 (%2), and unpack it in Tandem&apos;s own folder</source>
        <translation>下载 llama.cpp %1（%2），并解压到 Tandem 自己的文件夹中</translation>
    </message>
    <message>
        <source>Stop the server of %1</source>
        <translation>停止 %1 的服务器</translation>
    </message>
    <message>
        <source>Serve %1 at %2, to this PC only and behind a key</source>
        <translation>在 %2 提供 %1 的服务，仅限这台电脑访问，且需要密钥</translation>
    </message>
    <message>
        <source>Have Ollama download %1, which then stays among its models</source>
        <translation>让 Ollama 下载 %1，之后它会保留在 Ollama 的模型中</translation>
    </message>
    <message>
        <source>Make a place for ROCm in %1</source>
        <translation>在 %1 中为 ROCm 准备位置</translation>
    </message>
    <message>
        <source>Install ROCm %1 and PyTorch</source>
        <translation>安装 ROCm %1 和 PyTorch</translation>
    </message>
    <message>
        <source>Install ROCm %1</source>
        <translation>安装 ROCm %1</translation>
    </message>
    <message>
        <source>Put the earlier software back, and delete what replaced it</source>
        <translation>还原之前的软件，并删除替换它的软件</translation>
    </message>
    <message>
        <source>Download and install %1, accepting its licence</source>
        <translation>下载并安装 %1，并接受其许可协议</translation>
    </message>
</context>
<context>
    <name>Remedy</name>
    <message>
        <source>The app sees only the GPU that is chosen for it.</source>
        <translation>应用只能看到为它选择的 GPU。</translation>
    </message>
    <message>
        <source>Any other ROCm on this PC is kept out of the app&apos;s sight.</source>
        <translation>这台电脑上的其他 ROCm 对该应用均不可见。</translation>
    </message>
    <message>
        <source>hipBLASLt is turned off, so that rocBLAS multiplies the matrices.</source>
        <translation>关闭 hipBLASLt，改由 rocBLAS 执行矩阵乘法。</translation>
    </message>
    <message>
        <source>MIOpen chooses its kernels without trying them all first.</source>
        <translation>MIOpen 直接选择计算内核，不再先逐一尝试。</translation>
    </message>
    <message>
        <source>MIOpen is turned off, so that PyTorch uses kernels of its own.</source>
        <translation>关闭 MIOpen，让 PyTorch 使用自己的计算内核。</translation>
    </message>
    <message>
        <source>Fused attention is turned off. The plain kind is slower and takes more memory.</source>
        <translation>关闭融合注意力运算。普通注意力运算较慢，且占用更多显存。</translation>
    </message>
    <message>
        <source>The app starts without the variable %1.</source>
        <extracomment>%1 is the name of an environment variable</extracomment>
        <translation>应用启动时不带变量 %1。</translation>
    </message>
</context>
<context>
    <name>Stack</name>
    <message>
        <source>AMD&apos;s driver runtime</source>
        <translation>AMD 驱动程序的 HIP 运行时</translation>
    </message>
    <message>
        <source>ROCm in %1</source>
        <translation>%1 中的 ROCm</translation>
    </message>
    <message>
        <source>HIP SDK %1</source>
        <translation>HIP SDK %1</translation>
    </message>
    <message>
        <source>ROCm %1</source>
        <translation>ROCm %1</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Pending</source>
        <extracomment>Said of a check that has not run yet</extracomment>
        <translation>待检查</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Looking at this PC</source>
        <translation>正在检查这台电脑</translation>
    </message>
    <message>
        <source>Looking for known causes</source>
        <translation>正在查找已知原因</translation>
    </message>
    <message>
        <source>Building %1 for %2</source>
        <translation>正在为 %2 编译 %1</translation>
    </message>
    <message>
        <source>Running hipInfo</source>
        <translation>正在运行 hipInfo</translation>
    </message>
    <message>
        <source>Restoring your settings</source>
        <translation>正在还原你的设置</translation>
    </message>
    <message>
        <source>Pre-flight</source>
        <translation>预检</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Rewire</source>
        <translation>配置环境</translation>
    </message>
    <message>
        <source>dGPU helper</source>
        <translation>独显切换脚本</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Ollama</source>
        <translation>Ollama</translation>
    </message>
    <message>
        <source>Doctor&apos;s fix</source>
        <translation>诊断修复</translation>
    </message>
    <message>
        <source>Clean-up after rocm-dual-gpu-kit</source>
        <translation>清理 rocm-dual-gpu-kit 残留</translation>
    </message>
    <message>
        <source>Testing the GPUs together</source>
        <translation>正在同时测试各 GPU</translation>
    </message>
    <message>
        <source>Checking: %1</source>
        <translation>正在检查：%1</translation>
    </message>
    <message>
        <source>Testing each GPU</source>
        <translation>正在测试每个 GPU</translation>
    </message>
    <message>
        <source>Installing another program</source>
        <translation>安装其他程序</translation>
    </message>
    <message>
        <source>Deleting the downloaded files</source>
        <translation>删除已下载的文件</translation>
    </message>
    <message>
        <source>Uninstalling</source>
        <translation>卸载</translation>
    </message>
    <message>
        <source>Updating ROCm</source>
        <translation>更新 ROCm</translation>
    </message>
    <message>
        <source>Going back to earlier packages</source>
        <translation>退回旧版软件包</translation>
    </message>
    <message>
        <source>Deleting the earlier versions</source>
        <translation>删除旧版本</translation>
    </message>
    <message>
        <source>An app’s GPU and shortcuts</source>
        <translation>应用的 GPU 和快捷方式</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Set-up for your goals</source>
        <translation>按目标设置</translation>
    </message>
    <message>
        <source>Repair of an app</source>
        <translation>应用修复</translation>
    </message>
    <message>
        <source>Check this PC</source>
        <translation>检查这台电脑</translation>
    </message>
    <message>
        <source>Choose your GPUs</source>
        <translation>选择 GPU</translation>
    </message>
    <message>
        <source>Install the software</source>
        <translation>安装软件</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>设为默认</translation>
    </message>
    <message>
        <source>Add a GPU switch</source>
        <translation>添加 GPU 切换</translation>
    </message>
    <message>
        <source>Test each GPU</source>
        <translation>测试每个 GPU</translation>
    </message>
    <message>
        <source>Chat with models</source>
        <translation>与模型聊天</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Measuring what Tandem keeps</source>
        <translation>正在计算 Tandem 占用的空间</translation>
    </message>
    <message>
        <source>ROCm and its Python packages</source>
        <translation>ROCm 及其 Python 软件包</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Downloaded files</source>
        <translation>已下载的文件</translation>
    </message>
    <message>
        <source>Note in the history that set-up is undone</source>
        <translation>在历史记录中记下设置已撤销</translation>
    </message>
    <message>
        <source>Earlier version, set aside</source>
        <translation>留存的旧版本</translation>
    </message>
</context>
<context>
    <name>Topology</name>
    <message>
        <source>GPU topology and bandwidth</source>
        <translation>GPU 拓扑和带宽</translation>
    </message>
    <message>
        <source>This is a simulated PC. None of these figures comes from a real GPU.</source>
        <translation>这是一台模拟电脑。这些数据均非来自真实的 GPU。</translation>
    </message>
    <message>
        <source>Measured by Tandem %1 through %2.</source>
        <translation>由 Tandem %1 通过 %2 测得。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>扩展坞</translation>
    </message>
    <message>
        <source>link unknown</source>
        <translation>链路未知</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>No peer access: data between GPUs passes through the host’s memory.</source>
        <translation>无对等访问：GPU 之间的数据经主机内存中转。</translation>
    </message>
    <message>
        <source>GPUs that are joined on the right reach each other directly.</source>
        <translation>右侧相连的 GPU 可以直接互相访问。</translation>
    </message>
    <message>
        <source>How the GPUs are joined</source>
        <translation>GPU 的连接方式</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Bandwidth against size, to and from the host</source>
        <translation>带宽与数据大小的关系：与主机之间</translation>
    </message>
    <message>
        <source>Bandwidth against size, from each GPU to the next</source>
        <translation>带宽与数据大小的关系：从每个 GPU 到下一个</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>GPUs and their links</source>
        <translation>GPU 及其链路</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>USB4 tunnel</source>
        <translation>USB4 隧道</translation>
    </message>
    <message>
        <source>Resizable BAR</source>
        <translation>Resizable BAR</translation>
    </message>
    <message>
        <source>of %1</source>
        <extracomment>A line under a link&apos;s present speed. %1 is the most that it can do, such as PCIe 4.0 x16.</extracomment>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>From \ to</source>
        <translation>源 \ 目标</translation>
    </message>
    <message>
        <source>The runtime refused with %1.</source>
        <translation>运行时拒绝了请求，返回 %1。</translation>
    </message>
    <message>
        <source>Peer access</source>
        <translation>对等访问</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Do copies deliver the right bytes?</source>
        <translation>复制的数据是否正确？</translation>
    </message>
    <message>
        <source>Fresh random data is sent to a cleared target: first by hipMemcpyPeer, which is direct or staged by the runtime, and then by Tandem’s own staging.</source>
        <translation>将新生成的随机数据发送到已清空的目标：先用 hipMemcpyPeer（直连或由运行时中转），再由 Tandem 自己中转。</translation>
    </message>
    <message>
        <source>Link type, hops, weight and atomics</source>
        <translation>链路类型、跳数、权重和原子操作</translation>
    </message>
    <message>
        <source>Unknown. Only ROCm on Linux tells these.</source>
        <translation>未知。只有 Linux 上的 ROCm 提供这些信息。</translation>
    </message>
    <message>
        <source>A lower weight is a closer link.</source>
        <translation>权重越低，链路越近。</translation>
    </message>
    <message>
        <source>hops: %1</source>
        <translation>跳数：%1</translation>
    </message>
    <message>
        <source>weight: %1</source>
        <translation>权重：%1</translation>
    </message>
    <message>
        <source>atomics: %1</source>
        <translation>原子操作：%1</translation>
    </message>
    <message>
        <source>WRONG</source>
        <translation>错误！</translation>
    </message>
    <message>
        <source>One-way bandwidth, in GB/s</source>
        <translation>单向带宽，单位 GB/s</translation>
    </message>
    <message>
        <source>The median of 7 copies of %1, the last of them checked word by word. “direct” takes no detour. “runtime” is HIP’s staging through the host, one leg at a time. “Tandem” works both legs at once, and shows what the links can carry.</source>
        <translation>每次复制 %1，取 7 次的中位数，最后一次逐字校验。“直连”不经中转。“运行时”是 HIP 经主机中转，两段依次传输。“Tandem”让两段同时传输，反映链路能达到的带宽。</translation>
    </message>
    <message>
        <source>Two-way bandwidth, in GB/s</source>
        <translation>双向带宽，单位 GB/s</translation>
    </message>
    <message>
        <source>Both directions at once, added up.</source>
        <translation>两个方向同时传输，带宽相加。</translation>
    </message>
    <message>
        <source>Latency, in microseconds</source>
        <translation>延迟，单位微秒</translation>
    </message>
    <message>
        <source>How long a program waits for a copy of 64 bytes.</source>
        <translation>程序复制 64 字节需要等待的时间。</translation>
    </message>
    <message>
        <source>in the CPU</source>
        <translation>CPU 内置</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>直连</translation>
    </message>
    <message>
        <source>runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>Sending data between the GPUs</source>
        <translation>正在 GPU 之间传输数据</translation>
    </message>
    <message>
        <source>Measuring the links</source>
        <translation>正在测量链路</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>Looking at this PC</source>
        <translation>正在检查这台电脑</translation>
    </message>
    <message>
        <source>Windows does not give the link of most Radeon cards, so it is unknown; measuring shows what it carries. An idle link may show a lower generation, and through a USB4 tunnel the tunnel is the limit.</source>
        <translation>Windows 不提供大多数 Radeon 显卡的链路信息，因此显示为未知；测量可以得知实际速度。空闲的链路可能显示较低的代数；经过 USB4 隧道时，上限取决于隧道。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>The links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>两端</translation>
    </message>
    <message>
        <source>Direct access</source>
        <translation>直接访问</translation>
    </message>
    <message>
        <source>Data arrives intact</source>
        <translation>数据完好送达</translation>
    </message>
    <message>
        <source>Speed, in GB/s</source>
        <translation>速度（GB/s）</translation>
    </message>
    <message>
        <source>Whether one GPU can reach another’s memory.</source>
        <translation>一个 GPU 能否访问另一个 GPU 的显存。</translation>
    </message>
    <message>
        <source>%1: intact</source>
        <translation>%1：完好</translation>
    </message>
    <message>
        <source>%1: WRONG</source>
        <translation>%1：错误！</translation>
    </message>
</context>
<context>
    <name>Update</name>
    <message>
        <source>Update ROCm</source>
        <translation>更新 ROCm</translation>
    </message>
    <message>
        <source>Tandem tests your GPUs before and after, and goes back by itself if the update breaks a check.</source>
        <translation>Tandem 会在更新前后测试你的 GPU；如果更新导致检查失败，会自动退回旧版。</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>更新(&amp;U)</translation>
    </message>
    <message>
        <source>Go back to the earlier version</source>
        <translation>退回旧版本</translation>
    </message>
    <message>
        <source>This needs no connection. The packages that you have added since then stay.</source>
        <translation>此操作无需联网。你在那之后添加的软件包会保留。</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>New driver</source>
        <translation>新驱动程序</translation>
    </message>
    <message>
        <source>Speeds with each version</source>
        <translation>各版本的速度</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>测试时间</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动程序</translation>
    </message>
    <message>
        <source>Memory, GB/s</source>
        <translation>显存（GB/s）</translation>
    </message>
    <message>
        <source>FP32, TFLOP/s</source>
        <translation>FP32（TFLOP/s）</translation>
    </message>
    <message>
        <source>Memory speed over time</source>
        <translation>显存速度变化趋势</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>FP32 speed over time</source>
        <translation>FP32 速度变化趋势</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>&amp;Go back now</source>
        <translation>立即退回(&amp;G)</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>修复 %1</translation>
    </message>
    <message>
        <source>Only ROCm, PyTorch and what they need change in %1.</source>
        <translation>在 %1 中，只会更改 ROCm、PyTorch 及其依赖项。</translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>修复(&amp;R)</translation>
    </message>
</context>
<context>
    <name>tandem::ActivityView</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Hide output</source>
        <translation>隐藏输出</translation>
    </message>
    <message>
        <source>Show output</source>
        <translation>显示输出</translation>
    </message>
</context>
<context>
    <name>tandem::AppCard</name>
    <message>
        <source>Run it on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Put a shortcut on the desktop too</source>
        <translation>同时在桌面上创建快捷方式</translation>
    </message>
    <message>
        <source>With Triton, which some add-ons need</source>
        <translation>包含 Triton，某些插件需要它</translation>
    </message>
    <message>
        <source>Your own arguments</source>
        <translation>自定义参数</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Remove the shortcuts…</source>
        <translation>删除快捷方式…</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Repair it for this GPU…</source>
        <translation>针对此 GPU 修复…</translation>
    </message>
    <message>
        <source>Use this GPU…</source>
        <translation>使用此 GPU…</translation>
    </message>
    <message>
        <source>Remove the remedies…</source>
        <translation>移除对策…</translation>
    </message>
    <message>
        <source>Find a cure…</source>
        <translation>查找解决办法…</translation>
    </message>
</context>
<context>
    <name>tandem::AppsPanel</name>
    <message>
        <source>Your apps</source>
        <translation>你的应用</translation>
    </message>
    <message>
        <source>Choose a GPU for each app. Tandem edits none of an app’s own files.</source>
        <translation>请为每个应用选择 GPU。Tandem 不会编辑应用自己的任何文件。</translation>
    </message>
    <message>
        <source>Look a&amp;gain</source>
        <translation>重新查找(&amp;G)</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>添加文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Looking for your apps…</source>
        <translation>正在查找你的应用…</translation>
    </message>
    <message>
        <source>You will see what changes before it happens, and History can take it back.</source>
        <translation>更改前你会先看到更改内容，之后可在“历史记录”中撤销。</translation>
    </message>
    <message>
        <source>Put %1 on a GPU</source>
        <translation>为 %1 指定 GPU</translation>
    </message>
    <message>
        <source>A shortcut in the Start menu will start it on that GPU.</source>
        <translation>“开始”菜单中的快捷方式将在该 GPU 上启动它。</translation>
    </message>
    <message>
        <source>&amp;Go ahead</source>
        <translation>继续(&amp;G)</translation>
    </message>
    <message>
        <source>Remove the shortcuts</source>
        <translation>删除快捷方式</translation>
    </message>
    <message>
        <source>The app stays as it is, and chooses its GPU itself again.</source>
        <translation>应用保持不变，并恢复为自行选择 GPU。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>正在检查 %1…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Saving your choices…</source>
        <translation>正在保存你的选择…</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>The folder of an app that has a Python of its own.</source>
        <translation>自带 Python 的应用所在的文件夹。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Remove the remedies</source>
        <translation>移除对策</translation>
    </message>
    <message>
        <source>The shortcut stays, and starts the app without them.</source>
        <translation>快捷方式会保留，但启动应用时不再采用这些对策。</translation>
    </message>
</context>
<context>
    <name>tandem::CureDialog</name>
    <message>
        <source>Find a cure for %1</source>
        <translation>为 %1 查找解决办法</translation>
    </message>
    <message>
        <source>Tandem runs the app’s checks. If one fails, it tries remedies, which can take some minutes.</source>
        <translation>Tandem 会运行该应用的检查。如有失败，则会尝试各种对策，这可能需要几分钟。</translation>
    </message>
    <message>
        <source>Use this &amp;cure</source>
        <translation>采用此解决办法(&amp;C)</translation>
    </message>
    <message>
        <source>Go back…</source>
        <translation>退回旧版…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
</context>
<context>
    <name>tandem::DetectPage</name>
    <message>
        <source>Detect this PC’s GPUs instead</source>
        <translation>改为检测这台电脑的 GPU</translation>
    </message>
    <message>
        <source>Tandem is going by the text that you pasted.</source>
        <translation>Tandem 当前以你粘贴的文本为准。</translation>
    </message>
    <message>
        <source>Detect a&amp;gain</source>
        <translation>重新检测(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Paste a list of GPUs…</source>
        <translation>粘贴 GPU 列表(&amp;P)…</translation>
    </message>
    <message>
        <source>The ticked GPUs can be set up.</source>
        <translation>可以开始设置勾选的 GPU 了。</translation>
    </message>
    <message>
        <source>&amp;Split layout (recommended)</source>
        <translation>分离式布局（推荐）(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Split layout</source>
        <translation>分离式布局(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Unified layout</source>
        <translation>统一式布局(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Unified layout (recommended)</source>
        <translation>统一式布局（推荐）(&amp;U)</translation>
    </message>
    <message>
        <source>Paste a list of GPUs</source>
        <translation>粘贴 GPU 列表</translation>
    </message>
    <message>
        <source>If Tandem misses a GPU, paste all that hipInfo, rocminfo, clinfo, amd-smi or vulkaninfo prints, or the start of a log of llama.cpp or Ollama.</source>
        <translation>如果 Tandem 漏掉了某个 GPU，请粘贴 hipInfo、rocminfo、clinfo、amd-smi 或 vulkaninfo 的全部输出，或者 llama.cpp 或 Ollama 日志的开头部分。</translation>
    </message>
    <message>
        <source>The text that lists the GPUs</source>
        <translation>列出 GPU 的文本</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Use this text</source>
        <translation>使用此文本(&amp;U)</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>The GPU in the processor uses the ROCm that Tandem installs, and the graphics card uses AMD’s HIP SDK.</source>
        <translation>处理器内置的 GPU 使用 Tandem 安装的 ROCm，显卡使用 AMD 的 HIP SDK。</translation>
    </message>
    <message>
        <source>Every ticked GPU uses the ROCm that Tandem installs.</source>
        <translation>勾选的每个 GPU 都使用 Tandem 安装的 ROCm。</translation>
    </message>
    <message>
        <source>Tick the GPUs that Tandem should set up.</source>
        <translation>请勾选要让 Tandem 设置的 GPU。</translation>
    </message>
</context>
<context>
    <name>tandem::DiagnosisView</name>
    <message>
        <source>Fix…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到“%1”</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show all checks</source>
        <translation>显示所有检查</translation>
    </message>
</context>
<context>
    <name>tandem::Disclosure</name>
    <message>
        <source>Hide details</source>
        <translation>隐藏详细信息</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Hide advanced options</source>
        <translation>隐藏高级选项</translation>
    </message>
    <message>
        <source>Advanced options</source>
        <translation>高级选项</translation>
    </message>
</context>
<context>
    <name>tandem::DoctorPanel</name>
    <message>
        <source>Doctor</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Tandem follows the way from the cable to your program. It changes nothing unless you ask.</source>
        <translation>Tandem 会从线缆到你的程序逐一排查。除非你要求，否则不会做任何更改。</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>复制为 Markdown(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save report…</source>
        <translation>保存报告(&amp;S)…</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>What to examine</source>
        <translation>检查对象</translation>
    </message>
    <message>
        <source>This &amp;PC</source>
        <translation>这台电脑(&amp;P)</translation>
    </message>
    <message>
        <source>Explain a &amp;log</source>
        <translation>解读日志(&amp;L)</translation>
    </message>
    <message>
        <source>Copied, without your name or your PC&apos;s. Paste it into a bug report.</source>
        <translation>已复制，不含你的用户名和电脑名称。可将其粘贴到问题报告中。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>已中途停止。</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>正在检查这台电脑…</translation>
    </message>
    <message>
        <source>A report leaves out names, passwords and unrelated settings.</source>
        <translation>报告不含用户名、电脑名称、密码和无关的设置。</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>修复问题</translation>
    </message>
    <message>
        <source>&amp;Make this change</source>
        <translation>执行此更改(&amp;M)</translation>
    </message>
    <message>
        <source>Tandem checked again, and the trouble is gone.</source>
        <translation>Tandem 已重新检查，问题已解决。</translation>
    </message>
    <message>
        <source>JSON, which Tandem can replay (*.json)</source>
        <translation>JSON，可供 Tandem 重现 (*.json)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>tandem::DrawingView</name>
    <message>
        <source>The tables give the same facts.</source>
        <translation>表格中提供了相同的信息。</translation>
    </message>
</context>
<context>
    <name>tandem::ExplainView</name>
    <message>
        <source>The log or error to explain</source>
        <translation>要解读的日志或错误信息</translation>
    </message>
    <message>
        <source>Paste a log or an error from pip, PyTorch, clang, llama.cpp or Ollama, or drop a file here.</source>
        <translation>粘贴 pip、PyTorch、clang、llama.cpp 或 Ollama 的日志或错误信息，或将文件拖放到此处。</translation>
    </message>
    <message>
        <source>&amp;Open a log…</source>
        <translation>打开日志(&amp;O)…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>The pasted text is too long to show here. All of it was read.</source>
        <translation>粘贴的文本太长，无法在此显示，但已全部读取。</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Find a cure…</source>
        <translation>查找解决办法…</translation>
    </message>
</context>
<context>
    <name>tandem::FindingRow</name>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Find the cause</source>
        <translation>查找原因</translation>
    </message>
    <message>
        <source>What Tandem saw</source>
        <translation>Tandem 的判断依据</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is the name of a check, and %2 a sentence about it</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>隐藏详细信息</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
</context>
<context>
    <name>tandem::FolderRow</name>
    <message>
        <source>Change &amp;folder…</source>
        <translation>更改文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Use this folder</source>
        <translation>使用此文件夹(&amp;U)</translation>
    </message>
</context>
<context>
    <name>tandem::GetModelDialog</name>
    <message>
        <source>Get a model</source>
        <translation>获取模型</translation>
    </message>
    <message>
        <source>These fit your GPUs. A larger model is wiser, and a smaller one is faster.</source>
        <translation>你的 GPU 能容纳这些模型。模型越大越聪明，越小则越快。</translation>
    </message>
    <message>
        <source>Its name in Ollama’s library</source>
        <translation>它在 Ollama 模型库中的名称</translation>
    </message>
    <message>
        <source>Its name on Hugging Face</source>
        <translation>它在 Hugging Face 上的名称</translation>
    </message>
    <message>
        <source>Another, whose name I type below</source>
        <translation>其他模型（在下方输入名称）</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>See the &amp;download…</source>
        <translation>查看下载内容(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>tandem::GpuCard</name>
    <message>
        <source>Set up this GPU</source>
        <translation>设置此 GPU</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>已用显存</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>How busy the GPU is</extracomment>
        <translation>利用率</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Uses %1, on driver %2</source>
        <translation>使用 %1，驱动程序 %2</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>驱动程序 %1</translation>
    </message>
    <message>
        <source>Loaded: %1</source>
        <translation>已加载：%1</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Open a terminal on %1</source>
        <translation>在 %1 上打开终端</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>Does not work</source>
        <translation>无法工作</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>工作正常</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>未经验证</translation>
    </message>
    <message>
        <source>Hide the checks</source>
        <translation>隐藏检查项</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Being tested</source>
        <translation>正在测试</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>打开终端</translation>
    </message>
    <message>
        <source>Simulated speeds: %1 GB/s for its memory, and %2 TFLOP/s in FP32</source>
        <translation>模拟速度：显存 %1 GB/s，FP32 运算 %2 TFLOP/s</translation>
    </message>
    <message>
        <source>Speeds: %1 GB/s for its memory, and %2 TFLOP/s in FP32</source>
        <translation>速度：显存 %1 GB/s，FP32 运算 %2 TFLOP/s</translation>
    </message>
    <message>
        <source>Architecture %1, at the PCI address %2</source>
        <translation>架构 %1，PCI 地址 %2</translation>
    </message>
    <message>
        <source>Responds</source>
        <translation>有响应</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed, %3 pending</source>
        <translation>%2 项检查中 %1 项通过，%3 项待完成</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed</source>
        <translation>%2 项检查中 %1 项通过</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed, %3 skipped</source>
        <translation>%2 项检查中 %1 项通过，%3 项已跳过</translation>
    </message>
    <message>
        <source>No app or model is running on it.</source>
        <translation>没有应用或模型在此 GPU 上运行。</translation>
    </message>
    <message>
        <source>Running on it: %1</source>
        <translation>正在此 GPU 上运行：%1</translation>
    </message>
</context>
<context>
    <name>tandem::GpuChoice</name>
    <message>
        <source>Set up %1</source>
        <translation>设置 %1</translation>
    </message>
</context>
<context>
    <name>tandem::GpuHeading</name>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>In the processor</source>
        <translation>处理器内置</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>显卡</translation>
    </message>
</context>
<context>
    <name>tandem::Guide</name>
    <message>
        <source>Looking at this PC…</source>
        <translation>正在检查这台电脑…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
</context>
<context>
    <name>tandem::GuideView</name>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>Ste&amp;p by step</source>
        <translation>逐步设置(&amp;P)</translation>
    </message>
    <message>
        <source>Shows each of the seven steps, with all its options.</source>
        <translation>逐一显示七个步骤及其全部选项。</translation>
    </message>
    <message>
        <source>Show you where to get ComfyUI, and set it up as soon as it is there</source>
        <translation>告诉你在哪里获取 ComfyUI，并在它就位后立即设置</translation>
    </message>
    <message>
        <source>Roll back puts your settings and apps back as they were.</source>
        <translation>“回滚”可将你的设置和应用还原为原样。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Welcome to Tandem</source>
        <translation>欢迎使用 Tandem</translation>
    </message>
    <message>
        <source>Tandem gets your AMD GPUs ready, proves that they work, and can undo it.</source>
        <translation>Tandem 会设置好你的 AMD GPU，验证它们能正常工作，也可以撤销这些更改。</translation>
    </message>
    <message>
        <source>You will see the plan before anything changes.</source>
        <translation>在做出任何更改之前，你会先看到计划。</translation>
    </message>
    <message>
        <source>Choose one or more.</source>
        <translation>请选择一项或多项。</translation>
    </message>
    <message>
        <source>This PC is not ready yet</source>
        <translation>这台电脑尚未就绪</translation>
    </message>
    <message>
        <source>Put this right, and try again.</source>
        <translation>请解决此问题，然后重试。</translation>
    </message>
    <message>
        <source>This needs your attention.</source>
        <translation>此项需要你注意。</translation>
    </message>
    <message>
        <source>One more thing to agree to</source>
        <translation>还有一项需要你同意</translation>
    </message>
    <message>
        <source>Here is the plan</source>
        <translation>计划如下</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>This runs by itself. Tandem stops only if it needs you.</source>
        <translation>此过程会自动进行。Tandem 只在需要你操作时才会停下。</translation>
    </message>
    <message>
        <source>Set-up has stopped</source>
        <translation>设置已停止</translation>
    </message>
    <message>
        <source>What is done stays done. Trying again goes on from here.</source>
        <translation>已完成的部分会保留。重试时将从这里继续。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>已中途停止。</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>一切就绪</translation>
    </message>
    <message>
        <source>Almost ready</source>
        <translation>即将就绪</translation>
    </message>
    <message>
        <source>Waiting for ComfyUI…</source>
        <translation>正在等待 ComfyUI…</translation>
    </message>
    <message>
        <source>Next time, Tandem opens on Home.</source>
        <translation>下次打开 Tandem 时会显示“主页”。</translation>
    </message>
    <message>
        <source>Go to H&amp;ome</source>
        <translation>前往主页(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go ahead</source>
        <translation>继续(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Set up</source>
        <translation>开始设置(&amp;S)</translation>
    </message>
</context>
<context>
    <name>tandem::HelpPanel</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Where to find things, and how to report a trouble.</source>
        <translation>各项功能在哪里，以及如何报告问题。</translation>
    </message>
    <message>
        <source>The check changes nothing, and its report leaves out your name and passwords.</source>
        <translation>检查不会做任何更改，报告中也不含你的名字和密码。</translation>
    </message>
    <message>
        <source>Check this PC and &amp;save a report</source>
        <translation>检查这台电脑并保存报告(&amp;S)</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Something does not work</source>
        <translation>某项功能无法正常工作</translation>
    </message>
    <message>
        <source>Open Doctor. It looks for the cause, and it can explain an error message that you paste.</source>
        <translation>请打开“诊断”。它会查找原因，还能解释你粘贴的错误消息。</translation>
    </message>
    <message>
        <source>An app is slow, or uses the wrong GPU</source>
        <translation>应用很慢，或用错了 GPU</translation>
    </message>
    <message>
        <source>Open Apps, choose its GPU, and from then on start it with the shortcut that Tandem makes.</source>
        <translation>请打开“应用”，为它选择 GPU，以后都用 Tandem 创建的快捷方式启动它。</translation>
    </message>
    <message>
        <source>A model is too large for one GPU</source>
        <translation>模型太大，一个 GPU 装不下</translation>
    </message>
    <message>
        <source>Open Models. Tandem finds the fastest way to spread it over all of them.</source>
        <translation>请打开“模型”。Tandem 会找出将它分配到所有 GPU 上运行最快的方式。</translation>
    </message>
    <message>
        <source>I want my PC as it was</source>
        <translation>我想让电脑恢复原样</translation>
    </message>
    <message>
        <source>Choose Roll back. To free the disk space too, open Settings and choose Uninstall ROCm.</source>
        <translation>请选择“回滚”。如果还想释放磁盘空间，请打开“设置”并选择“卸载 ROCm”。</translation>
    </message>
    <message>
        <source>What to do when…</source>
        <translation>遇到这些情况怎么办…</translation>
    </message>
    <message>
        <source>About Tandem</source>
        <translation>关于 Tandem</translation>
    </message>
    <message>
        <source>Tandem is free software under the Apache-2.0 licence, and is not an AMD product. It is built with Qt %1, and its split layout comes from cubecloud’s rocm-dual-gpu-kit.</source>
        <translation>Tandem 是采用 Apache-2.0 许可协议的自由软件，并非 AMD 的产品。它使用 Qt %1 构建，其分离式布局源自 cubecloud 的 rocm-dual-gpu-kit。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>已中途停止。</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>正在检查这台电脑…</translation>
    </message>
</context>
<context>
    <name>tandem::HelperPage</name>
    <message>
        <source>Script folder</source>
        <translation>脚本文件夹</translation>
    </message>
    <message>
        <source>Where the activate-dgpu and deactivate-dgpu scripts go.</source>
        <translation>activate-dgpu 和 deactivate-dgpu 脚本的存放位置。</translation>
    </message>
    <message>
        <source>The command for PowerShell</source>
        <translation>用于 PowerShell 的命令</translation>
    </message>
    <message>
        <source>The command for Command Prompt</source>
        <translation>用于命令提示符的命令</translation>
    </message>
    <message>
        <source>How to use the scripts</source>
        <translation>如何使用脚本</translation>
    </message>
    <message>
        <source>To switch PowerShell to your graphics card, run:</source>
        <translation>要将 PowerShell 切换到独立显卡，请运行：</translation>
    </message>
    <message>
        <source>To switch Command Prompt to it, run:</source>
        <translation>要将命令提示符切换到独立显卡，请运行：</translation>
    </message>
    <message>
        <source>The scripts are ready.</source>
        <translation>脚本已就绪。</translation>
    </message>
    <message>
        <source>This PC needs no scripts.</source>
        <translation>这台电脑不需要脚本。</translation>
    </message>
    <message>
        <source>&amp;Write scripts</source>
        <translation>写入脚本(&amp;W)</translation>
    </message>
    <message>
        <source>Only that terminal changes. To switch it back, run deactivate-dgpu from the same folder, or just close it. With two cards, add the address of the one you want, from Details on its card.</source>
        <translation>只有该终端会改变。要切换回来，请运行同一文件夹中的 deactivate-dgpu，或直接关闭终端。如果有两张显卡，请加上所需显卡的地址，可在其卡片的“详细信息”中找到。</translation>
    </message>
    <message>
        <source>A few small scripts point one terminal at your graphics card, and back again.</source>
        <translation>几个小脚本可将一个终端切换到你的显卡，也能再切换回来。</translation>
    </message>
</context>
<context>
    <name>tandem::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Undo &amp;everything…</source>
        <translation>全部撤销(&amp;E)…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史记录…</translation>
    </message>
    <message>
        <source>The history could not be read.</source>
        <translation>无法读取历史记录。</translation>
    </message>
    <message>
        <source>You will see what an undo changes before it happens.</source>
        <translation>撤销之前，你会先看到将要更改的内容。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的内容。</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>In effect</source>
        <translation>生效中</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Undo %1 of %2</source>
        <extracomment>%1 is a step&apos;s name, %2 a date and time</extracomment>
        <translation>撤销 %2 的“%1”</translation>
    </message>
    <message>
        <source>Every change that Tandem has made to this PC, newest first.</source>
        <translation>Tandem 对这台电脑所做的每项更改，最新的在前。</translation>
    </message>
    <message>
        <source>Tandem has changed nothing on this PC.</source>
        <translation>Tandem 未对这台电脑做任何更改。</translation>
    </message>
    <message>
        <source>Done; cannot be undone</source>
        <translation>已完成；无法撤销</translation>
    </message>
    <message>
        <source>Stopped before the end</source>
        <translation>未完成即停止</translation>
    </message>
    <message>
        <source>Done; you can go back</source>
        <translation>已完成；可退回旧版</translation>
    </message>
    <message>
        <source>Done; the earlier version can no longer be restored</source>
        <translation>已完成；旧版本已无法还原</translation>
    </message>
    <message>
        <source>Go back…</source>
        <translation>退回旧版…</translation>
    </message>
</context>
<context>
    <name>tandem::InstallPage</name>
    <message>
        <source>Install &amp;PyTorch too</source>
        <translation>同时安装 PyTorch(&amp;P)</translation>
    </message>
    <message>
        <source>With Triton, for torch.&amp;compile</source>
        <translation>包含 Triton，供 torch.compile 使用(&amp;C)</translation>
    </message>
    <message>
        <source>The pip command</source>
        <translation>pip 命令</translation>
    </message>
    <message>
        <source>Install folder</source>
        <translation>安装文件夹</translation>
    </message>
    <message>
        <source>Where ROCm goes. A short path on a drive with plenty of room is best.</source>
        <translation>ROCm 的安装位置。最好选择空间充足的驱动器，路径尽量短。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>ROCm version</source>
        <translation>ROCm 版本</translation>
    </message>
    <message>
        <source>AMD’s releases</source>
        <translation>AMD 正式版</translation>
    </message>
    <message>
        <source>AMD’s nightly builds</source>
        <translation>AMD 每日构建版</translation>
    </message>
    <message>
        <source>AMD’s older, per-family releases</source>
        <translation>AMD 旧式正式版（按系列）</translation>
    </message>
    <message>
        <source>AMD’s older, per-family nightly builds</source>
        <translation>AMD 旧式每日构建版（按系列）</translation>
    </message>
    <message>
        <source>A mirror or a folder…</source>
        <translation>镜像源或文件夹…</translation>
    </message>
    <message>
        <source>Cop&amp;y the command</source>
        <translation>复制命令(&amp;Y)</translation>
    </message>
    <message>
        <source>A mirror or a folder</source>
        <translation>镜像源或文件夹</translation>
    </message>
    <message>
        <source>The address of a package index, or a folder that holds the packages.</source>
        <translation>软件源的地址，或存放软件包的文件夹。</translation>
    </message>
    <message>
        <source>&amp;Use this</source>
        <translation>使用此来源(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>安装(&amp;I)</translation>
    </message>
    <message>
        <source>ROCm is installed.</source>
        <translation>ROCm 已安装。</translation>
    </message>
    <message>
        <source>Look for the newest</source>
        <translation>查找最新版本</translation>
    </message>
    <message>
        <source>%1 (installed)</source>
        <translation>%1（已安装）</translation>
    </message>
    <message>
        <source>To give any other venv this PyTorch yourself:</source>
        <translation>要自行为其他 venv 安装此 PyTorch，请运行：</translation>
    </message>
    <message>
        <source>ROCm is AMD’s software for computing on a GPU. Tandem puts it in a folder of its own, and tests it.</source>
        <translation>ROCm 是 AMD 用于在 GPU 上进行计算的软件。Tandem 会把它装在单独的文件夹中，并进行测试。</translation>
    </message>
</context>
<context>
    <name>tandem::LineDialog</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>tandem::LineWriter</name>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>+ Added</source>
        <translation>+ 添加</translation>
    </message>
    <message>
        <source>− Removed</source>
        <translation>− 移除</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>A value that is not text</source>
        <translation>非文本的值</translation>
    </message>
    <message>
        <source>Set, but empty</source>
        <translation>已设置，但为空</translation>
    </message>
</context>
<context>
    <name>tandem::LogDialog</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>All that Tandem and its programs said. Folders in it may show your name; the doctor’s report does not.</source>
        <translation>Tandem 及其程序输出的全部内容。其中的文件夹路径可能含有你的用户名；诊断报告则不含。</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>复制(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>&amp;Read again</source>
        <translation>重新读取(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln line(s).</source>
        <translation>
            <numerusform>已复制 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
    <message>
        <source>The last %L1 of %L2 lines are shown. Copying and saving take them all.</source>
        <translation>共 %L2 行，仅显示最后 %L1 行。复制和保存时会包含所有行。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>日志为空。</translation>
    </message>
    <message>
        <source>No line holds these words.</source>
        <translation>没有包含这些字词的行。</translation>
    </message>
</context>
<context>
    <name>tandem::MainWindow</name>
    <message>
        <source>Tandem (simulated PC)</source>
        <translation>Tandem（模拟电脑）</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Before you start</source>
        <translation>开始之前</translation>
    </message>
    <message>
        <source>Tandem had trouble reading its own files.</source>
        <translation>Tandem 读取自己的文件时遇到问题。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Stop and close Tandem?</source>
        <translation>要停止并关闭 Tandem 吗？</translation>
    </message>
    <message>
        <source>Tandem is still working.</source>
        <translation>Tandem 仍在工作。</translation>
    </message>
    <message>
        <source>It is safe to stop. The next time you open Tandem, you can carry on or undo.</source>
        <translation>可以放心停止。下次打开 Tandem 时，你可以继续或撤销。</translation>
    </message>
    <message>
        <source>&amp;Stop and close</source>
        <translation>停止并关闭(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep working</source>
        <translation>继续工作(&amp;K)</translation>
    </message>
</context>
<context>
    <name>tandem::ModelCard</name>
    <message>
        <source>%1. It needs about %2.</source>
        <extracomment>%1 says where a model is from, and %2 is a size</extracomment>
        <translation>%1。大约需要 %2。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Tune again</source>
        <translation>重新调优</translation>
    </message>
    <message>
        <source>Find the fastest way</source>
        <translation>找出最快的方式</translation>
    </message>
    <message>
        <source>Serve…</source>
        <translation>提供服务…</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>所有运行结果</translation>
    </message>
    <message>
        <source>Copy its command line</source>
        <translation>复制其命令行</translation>
    </message>
    <message>
        <source>Its command line, for PowerShell</source>
        <translation>用于 PowerShell 的命令行</translation>
    </message>
</context>
<context>
    <name>tandem::ModelsPanel</name>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Run one model on all your GPUs. Tandem measures which way is fastest, and checks that it is right.</source>
        <translation>在你的所有 GPU 上运行一个模型。Tandem 会测出哪种方式最快，并检查其结果是否正确。</translation>
    </message>
    <message>
        <source>Add a &amp;file…</source>
        <translation>添加文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Get a model…</source>
        <translation>获取模型(&amp;G)…</translation>
    </message>
    <message>
        <source>Looking for your models…</source>
        <translation>正在查找你的模型…</translation>
    </message>
    <message>
        <source>Tuning takes some minutes, and may find nothing faster than llama.cpp’s own way.</source>
        <translation>调优需要几分钟，也可能找不到比 llama.cpp 默认方式更快的方式。</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>停止服务</translation>
    </message>
    <message>
        <source>Programs that use this model will no longer reach it.</source>
        <translation>使用此模型的程序将无法再访问它。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Tandem deletes only what it has downloaded.</source>
        <translation>Tandem 只会删除它自己下载的内容。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>正在检查这台电脑…</translation>
    </message>
    <message>
        <source>Get llama.cpp</source>
        <translation>获取 llama.cpp</translation>
    </message>
    <message>
        <source>It is the program that runs the model. Tuning starts as soon as it is here.</source>
        <translation>它是运行模型的程序。下载完成后会立即开始调优。</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Serve the model</source>
        <translation>提供模型服务</translation>
    </message>
    <message>
        <source>Programs on this PC can then use it through OpenAI’s API.</source>
        <translation>之后，这台电脑上的程序就可以通过 OpenAI 的 API 使用它。</translation>
    </message>
    <message>
        <source>&amp;Serve</source>
        <translation>提供服务(&amp;S)</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Get a model</source>
        <translation>获取模型</translation>
    </message>
    <message>
        <source>A download that is cut off goes on where it stopped.</source>
        <translation>下载中断后，会从中断处继续。</translation>
    </message>
</context>
<context>
    <name>tandem::NewsCard</name>
    <message>
        <source>Update…</source>
        <translation>更新…</translation>
    </message>
</context>
<context>
    <name>tandem::OllamaDialog</name>
    <message>
        <source>Restore Ollama&apos;s settings</source>
        <translation>还原 Ollama 的设置</translation>
    </message>
    <message>
        <source>Your earlier settings come back. Only what Tandem created is removed.</source>
        <translation>将还原你以前的设置。只会删除 Tandem 创建的内容。</translation>
    </message>
    <message>
        <source>Turn &amp;off</source>
        <translation>关闭开关(&amp;O)</translation>
    </message>
    <message>
        <source>Pin models to GPUs</source>
        <translation>将模型绑定到 GPU</translation>
    </message>
    <message>
        <source>Set up Ollama for your GPUs</source>
        <translation>为你的 GPU 设置 Ollama</translation>
    </message>
    <message>
        <source>Turning the toggle off, or Roll back, takes all of this back.</source>
        <translation>关闭开关或“回滚”即可撤销所有这些更改。</translation>
    </message>
    <message>
        <source>Change the &amp;pins</source>
        <translation>更改绑定(&amp;P)</translation>
    </message>
    <message>
        <source>Turn &amp;on</source>
        <translation>开启(&amp;O)</translation>
    </message>
    <message>
        <source>Pin the models as you chose?</source>
        <translation>要按你的选择绑定模型吗？</translation>
    </message>
    <message>
        <source>Your choice of GPUs is not applied yet.</source>
        <translation>你选择的 GPU 尚未应用。</translation>
    </message>
    <message>
        <source>&amp;Discard the choice</source>
        <translation>放弃选择(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>返回(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Pin as chosen…</source>
        <translation>按所选绑定(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>tandem::OllamaPage</name>
    <message>
        <source>&amp;Start Ollama</source>
        <translation>启动 Ollama(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Apply the toggle again…</source>
        <translation>重新应用开关(&amp;A)…</translation>
    </message>
    <message>
        <source>Tandem loads the models, reads back where each one landed, and times each alone and all at once. Other models may be unloaded to make room.</source>
        <translation>Tandem 会加载模型，查明各自的运行位置，并测量单独运行和同时运行的用时。为腾出空间，其他模型可能会被移出显存。</translation>
    </message>
    <message>
        <source>Tandem&apos;s settings for Ollama are stored.</source>
        <translation>Tandem 为 Ollama 所做的设置已保存。</translation>
    </message>
    <message>
        <source>Starting Ollama…</source>
        <translation>正在启动 Ollama…</translation>
    </message>
    <message>
        <source>Looking at Ollama…</source>
        <translation>正在检查 Ollama…</translation>
    </message>
    <message>
        <source>Start the GPUs’ own servers again when &amp;I sign in</source>
        <translation>登录时重新启动各 GPU 的专用服务器(&amp;I)</translation>
    </message>
    <message>
        <source>The test has not come to an end.</source>
        <translation>测试尚未完成。</translation>
    </message>
    <message>
        <source>Get a model…</source>
        <translation>获取模型…</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>试用 %1</translation>
    </message>
    <message>
        <source>Get a model</source>
        <translation>获取模型</translation>
    </message>
    <message>
        <source>A download that is cut off goes on where it stopped.</source>
        <translation>下载中断后，会从中断处继续。</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>Test the m&amp;odels</source>
        <translation>测试模型(&amp;O)</translation>
    </message>
    <message>
        <source>Where the models really run (simulated PC)</source>
        <translation>模型实际运行的位置（模拟电脑）</translation>
    </message>
    <message>
        <source>Where the models really run</source>
        <translation>模型实际运行的位置</translation>
    </message>
    <message>
        <source>Ollama can keep a large model on one GPU and a fast one on another, and both answer at once.</source>
        <translation>Ollama 可以把大模型放在一个 GPU 上，把速度快的模型放在另一个上，两者能同时回答。</translation>
    </message>
</context>
<context>
    <name>tandem::OllamaToggle</name>
    <message>
        <source>The Ollama toggle is on</source>
        <translation>Ollama 开关已开启</translation>
    </message>
    <message>
        <source>The Ollama toggle is off</source>
        <translation>Ollama 开关已关闭</translation>
    </message>
    <message>
        <source>Turning it off restores your earlier settings, and removes the pins.</source>
        <translation>关闭后将还原你以前的设置，并解除绑定。</translation>
    </message>
    <message>
        <source>Turning it on lets Ollama use every chosen GPU and keep two models loaded.</source>
        <translation>开启后，Ollama 可以使用所选的每个 GPU，并同时加载两个模型。</translation>
    </message>
    <message>
        <source>Open the Ollama page</source>
        <translation>打开 Ollama 页面</translation>
    </message>
</context>
<context>
    <name>tandem::Options</name>
    <message>
        <source>Tandem could not make a temporary folder: %1</source>
        <translation>Tandem 无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>Run tandem --help to see the options.</source>
        <translation>请运行 tandem --help 查看选项。</translation>
    </message>
    <message>
        <source>Usage: tandem [OPTIONS]</source>
        <translation>用法：tandem [OPTIONS]</translation>
    </message>
    <message>
        <source>Makes every AMD GPU in this PC work for ROCm, proves it, and can undo it.</source>
        <translation>让这台电脑中的每个 AMD GPU 都能用于 ROCm，并加以验证，所做的更改均可撤销。</translation>
    </message>
    <message>
        <source>Profiles: %1</source>
        <translation>配置：%1</translation>
    </message>
    <message>
        <source>Try Tandem on a simulated PC that is thrown away afterwards.</source>
        <translation>在用后即弃的模拟电脑上试用 Tandem。</translation>
    </message>
    <message>
        <source>Work on the simulated PC that is kept in DIR.</source>
        <translation>在保存于 DIR 的模拟电脑上操作。</translation>
    </message>
    <message>
        <source>Start at step N, from 1 to 7.</source>
        <translation>从第 N 步开始（1 到 7）。</translation>
    </message>
    <message>
        <source>Go straight to testing the GPUs.</source>
        <translation>直接测试 GPU。</translation>
    </message>
    <message>
        <source>Offer to restore your settings.</source>
        <translation>询问是否还原你的设置。</translation>
    </message>
    <message>
        <source>Open the doctor, which looks for the cause of a trouble.</source>
        <translation>打开“诊断”，查找问题的原因。</translation>
    </message>
    <message>
        <source>Use one of these languages: %1.</source>
        <translation>使用以下语言之一：%1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show Tandem’s version.</source>
        <translation>显示 Tandem 的版本。</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 和 --%2 不能同时使用。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>无法识别的参数“%1”。</translation>
    </message>
    <message>
        <source>--sandbox needs a folder.</source>
        <translation>--sandbox 需要一个文件夹。</translation>
    </message>
    <message>
        <source>--lang takes one of %1, not &apos;%2&apos;.</source>
        <translation>--lang 的值应为 %1 之一，而不是“%2”。</translation>
    </message>
    <message>
        <source>--skip-to-step takes a number from 1 to 7, not &apos;%1&apos;.</source>
        <translation>--skip-to-step 的值应为 1 到 7 的数字，而不是“%1”。</translation>
    </message>
    <message>
        <source>Start an app on its GPU, as its shortcut does.</source>
        <translation>在应用的 GPU 上启动它，与其快捷方式相同。</translation>
    </message>
</context>
<context>
    <name>tandem::Panel</name>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
</context>
<context>
    <name>tandem::PinChooser</name>
    <message>
        <source>&amp;Pin as chosen…</source>
        <translation>按所选绑定(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose a GPU for each model</source>
        <translation>为每个模型选择 GPU</translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation>未绑定</translation>
    </message>
    <message>
        <source>Any GPU</source>
        <translation>任意 GPU</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>%1 is a model, %2 a GPU, and %3 says whether the one fits the other</extracomment>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>Use the &amp;suggestion</source>
        <translation>采用建议(&amp;S)</translation>
    </message>
</context>
<context>
    <name>tandem::PreferencesButton</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
</context>
<context>
    <name>tandem::PreflightPage</name>
    <message>
        <source>This PC is ready.</source>
        <translation>这台电脑已就绪。</translation>
    </message>
    <message>
        <source>Tandem looks at Windows, the AMD driver and the free space. This step changes nothing.</source>
        <translation>Tandem 会检查 Windows、AMD 驱动程序和可用空间。此步骤不会做任何更改。</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>%n 项检查已通过</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tandem::PrerequisiteBar</name>
    <message>
        <source>Install the Visual C++ runtime…</source>
        <translation>安装 Visual C++ 运行库…</translation>
    </message>
    <message>
        <source>Install the C++ build tools…</source>
        <translation>安装 C++ 生成工具…</translation>
    </message>
    <message>
        <source>Install Ollama…</source>
        <translation>安装 Ollama…</translation>
    </message>
    <message>
        <source>Open AMD’s HIP SDK page</source>
        <translation>打开 AMD 的 HIP SDK 页面</translation>
    </message>
    <message>
        <source>Windows’ own package manager fetches it from its maker. Rolling Tandem back does not remove it.</source>
        <translation>Windows 自带的程序包管理器会从官方来源获取此软件。“回滚”不会卸载它。</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>安装(&amp;I)</translation>
    </message>
</context>
<context>
    <name>tandem::PreviewView</name>
    <message>
        <source>Windows will ask for an administrator’s permission. If you decline, nothing changes.</source>
        <translation>Windows 将请求管理员许可。如果你拒绝，则不会有任何更改。</translation>
    </message>
    <message>
        <source>Your settings, before and after</source>
        <translation>设置更改前后对比</translation>
    </message>
    <message>
        <source>What Tandem will do</source>
        <translation>Tandem 将执行的操作</translation>
    </message>
    <message>
        <source>Commands that a new terminal will find in another place</source>
        <translation>在新终端中位置会改变的命令</translation>
    </message>
    <message>
        <source>%1, before and after</source>
        <translation>%1 更改前后的对比</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Cannot be undone</source>
        <translation>无法撤销</translation>
    </message>
    <message>
        <source>Every change</source>
        <translation>全部更改</translation>
    </message>
</context>
<context>
    <name>tandem::ProposalDialog</name>
    <message>
        <source>&amp;Try again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>正在检查这台电脑…</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>无需任何操作。</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>尚未做任何更改。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>已中途停止。</translation>
    </message>
    <message>
        <source>This needs your attention.</source>
        <translation>此项需要你注意。</translation>
    </message>
    <message>
        <source>Done, but read the warnings.</source>
        <translation>已完成，但请阅读警告。</translation>
    </message>
    <message>
        <source>&amp;Keep things as they are</source>
        <translation>保持现状(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
</context>
<context>
    <name>tandem::ReadyPage</name>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>%1 answers on %2.</source>
        <translation>%1 可在 %2 上回答。</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 可以回答。</translation>
    </message>
    <message>
        <source>&amp;Try the models</source>
        <translation>试用模型(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Try the model</source>
        <translation>试用模型(&amp;T)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>It will run on %1.</source>
        <translation>它将在 %1 上运行。</translation>
    </message>
    <message>
        <source>From now on, start it with “%1” in the Start menu.</source>
        <translation>以后请用“开始”菜单中的“%1”启动它。</translation>
    </message>
    <message>
        <source>&amp;Get ComfyUI</source>
        <translation>获取 ComfyUI(&amp;G)</translation>
    </message>
    <message>
        <source>Making images needs an app</source>
        <translation>生成图像需要一个应用</translation>
    </message>
    <message>
        <source>Download ComfyUI for AMD, and unpack it in your user folder. Leave Tandem open: it sets ComfyUI up as soon as it is there.</source>
        <translation>请下载 AMD 版 ComfyUI，并解压到你的用户文件夹。请不要关闭 Tandem：ComfyUI 就位后，它会立即进行设置。</translation>
    </message>
    <message>
        <source>My app is in another folder…</source>
        <translation>我的应用在其他文件夹中…</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>打开终端</translation>
    </message>
    <message>
        <source>Programs that you start in its terminal see only this GPU.</source>
        <translation>在其终端中启动的程序只能看到此 GPU。</translation>
    </message>
    <message>
        <source>If Windows cannot open the downloaded file, unpack it with the free program 7-Zip.</source>
        <translation>如果 Windows 打不开下载的文件，请用免费软件 7-Zip 解压。</translation>
    </message>
</context>
<context>
    <name>tandem::RecoveryDialog</name>
    <message>
        <source>Tandem was interrupted</source>
        <translation>Tandem 的操作被中断</translation>
    </message>
    <message>
        <source>Tandem can complete what it was doing, or show you how it would put things back.</source>
        <translation>Tandem 可以继续完成之前的操作；如果要撤销，会先显示将还原的内容。</translation>
    </message>
    <message>
        <source>Decide &amp;later</source>
        <translation>稍后决定(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>撤销(&amp;U)…</translation>
    </message>
    <message>
        <source>C&amp;omplete the run</source>
        <translation>完成操作(&amp;O)</translation>
    </message>
    <message>
        <source>Every change was recorded first, so nothing is lost.</source>
        <translation>每项更改都已事先记录，因此不会丢失任何内容。</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>正在完成…</translation>
    </message>
    <message>
        <source>The run is finished.</source>
        <translation>操作已完成。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>The run is still unfinished.</source>
        <translation>操作仍未完成。</translation>
    </message>
</context>
<context>
    <name>tandem::RewirePage</name>
    <message>
        <source>&amp;Only me</source>
        <translation>仅我自己(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;All users</source>
        <translation>所有用户(&amp;A)</translation>
    </message>
    <message>
        <source>Also clean up what rocm-dual-gpu-&amp;kit left</source>
        <translation>同时清理 rocm-dual-gpu-kit 残留(&amp;K)</translation>
    </message>
    <message>
        <source>Who is this for?</source>
        <translation>要为谁设置？</translation>
    </message>
    <message>
        <source>Programs find ROCm through a few Windows settings. Roll back puts them back at any time.</source>
        <translation>程序通过几项 Windows 设置来查找 ROCm。可随时用“回滚”还原这些设置。</translation>
    </message>
    <message>
        <source>Terminals that you open from now on use this ROCm.</source>
        <translation>从现在起打开的终端都将使用此 ROCm。</translation>
    </message>
    <message>
        <source>&amp;Make it the default</source>
        <translation>设为默认(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;All users (recommended)</source>
        <translation>所有用户（推荐）(&amp;A)</translation>
    </message>
    <message>
        <source>Make it the default an&amp;yway</source>
        <translation>仍然设为默认(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>tandem::ServerCard</name>
    <message>
        <source>Your model server</source>
        <translation>你的模型服务器</translation>
    </message>
    <message>
        <source>Start it again when I sign in</source>
        <translation>登录时重新启动它</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Copy the key</source>
        <translation>复制密钥</translation>
    </message>
    <message>
        <source>Stop serving…</source>
        <translation>停止服务…</translation>
    </message>
    <message>
        <source>Start it again…</source>
        <translation>重新启动…</translation>
    </message>
</context>
<context>
    <name>tandem::SettingsPanel</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>How Tandem looks, and what it keeps on your disk.</source>
        <translation>Tandem 的外观，以及它在磁盘上保存的内容。</translation>
    </message>
    <message>
        <source>As in Windows</source>
        <translation>跟随 Windows</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>U&amp;pdates…</source>
        <translation>更新(&amp;P)…</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Look for a newer ROCm, or go back to the earlier one.</source>
        <translation>查找更新的 ROCm，或退回到之前的版本。</translation>
    </message>
</context>
<context>
    <name>tandem::Sidebar</name>
    <message>
        <source>&amp;Roll back…</source>
        <translation>回滚(&amp;R)…</translation>
    </message>
    <message>
        <source>Shows what Tandem changed, and offers to restore your settings.</source>
        <translation>显示 Tandem 更改了什么，并可还原你的设置。</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>主页(&amp;M)</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>开始设置…</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>日志(&amp;L)</translation>
    </message>
</context>
<context>
    <name>tandem::SimulatedBanner</name>
    <message>
        <source>This is a simulated PC. Nothing that you do here changes your real one.</source>
        <translation>这是一台模拟电脑。你在这里的任何操作都不会改变真实的电脑。</translation>
    </message>
</context>
<context>
    <name>tandem::StatusIcon</name>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待完成</translation>
    </message>
</context>
<context>
    <name>tandem::StepButton</name>
    <message>
        <source>Step %1, %2: %3</source>
        <extracomment>%1 is a step&apos;s number, %2 its name, and %3 its state, such as Done</extracomment>
        <translation>第 %1 步，%2：%3</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待完成</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Done earlier</source>
        <translation>之前已完成</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>有问题</translation>
    </message>
</context>
<context>
    <name>tandem::StepView</name>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Test again</source>
        <translation>重新测试(&amp;T)</translation>
    </message>
    <message>
        <source>Check a&amp;gain</source>
        <translation>重新检查(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>完成(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>已中途停止。</translation>
    </message>
    <message>
        <source>This PC is not ready yet. Tandem checks again every few seconds.</source>
        <translation>这台电脑尚未就绪。Tandem 每隔几秒会重新检查一次。</translation>
    </message>
    <message>
        <source>This step needs your attention.</source>
        <translation>此步骤需要你注意。</translation>
    </message>
    <message>
        <source>This is the plan. Nothing in it has been done yet.</source>
        <translation>以上只是计划，尚未执行任何操作。</translation>
    </message>
    <message>
        <source>Some checks have not run. Test again to complete them.</source>
        <translation>有些检查尚未运行。请重新测试以完成这些检查。</translation>
    </message>
    <message>
        <source>You can go on, but read the warnings first.</source>
        <translation>可以继续，但请先阅读警告。</translation>
    </message>
    <message>
        <source>This step is optional.</source>
        <translation>此步骤是可选的。</translation>
    </message>
    <message>
        <source>Links and spee&amp;ds…</source>
        <translation>链路和速度(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>tandem::StoragePanel</name>
    <message>
        <source>Disk space</source>
        <translation>磁盘空间</translation>
    </message>
    <message>
        <source>The downloaded files let you install again without a connection. ROCm runs without them.</source>
        <translation>保留已下载的文件，无需联网即可重新安装。删除它们不影响 ROCm 运行。</translation>
    </message>
    <message>
        <source>&amp;Delete downloaded files…</source>
        <translation>删除已下载的文件(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Uninstall ROCm…</source>
        <translation>卸载 ROCm(&amp;U)…</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>总计：%1</translation>
    </message>
    <message>
        <source>Delete the downloaded files</source>
        <translation>删除已下载的文件</translation>
    </message>
    <message>
        <source>ROCm stays installed. Installing it again will download them again.</source>
        <translation>已安装的 ROCm 会保留。重新安装时将再次下载这些文件。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Uninstall ROCm</source>
        <translation>卸载 ROCm</translation>
    </message>
    <message>
        <source>Tandem restores your settings, and deletes only what it made itself.</source>
        <translation>Tandem 会还原你的设置，并且只删除它自己创建的内容。</translation>
    </message>
    <message>
        <source>&amp;Uninstall</source>
        <translation>卸载(&amp;U)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Delete &amp;earlier versions…</source>
        <translation>删除旧版本(&amp;E)…</translation>
    </message>
    <message>
        <source>Delete the earlier versions</source>
        <translation>删除旧版本</translation>
    </message>
    <message>
        <source>What is installed stays. You can then no longer go back.</source>
        <translation>已安装的内容会保留。之后你将无法再退回旧版。</translation>
    </message>
</context>
<context>
    <name>tandem::SummaryCard</name>
    <message>
        <source>What was done</source>
        <translation>已完成的操作</translation>
    </message>
    <message>
        <source>The command for each GPU</source>
        <translation>每个 GPU 对应的命令</translation>
    </message>
    <message>
        <source>How to use each GPU</source>
        <translation>如何使用每个 GPU</translation>
    </message>
    <message>
        <source>How to undo</source>
        <translation>如何撤销</translation>
    </message>
    <message>
        <source>Roll back restores your settings and removes the scripts. ROCm itself stays on your disk.</source>
        <translation>“回滚”会还原你的设置并删除脚本。ROCm 本身仍保留在磁盘上。</translation>
    </message>
    <message>
        <source>ROCm %1 is installed in %2.</source>
        <translation>ROCm %1 已安装在 %2。</translation>
    </message>
    <message>
        <source>Your settings point to it, but the Rewire step has warnings.</source>
        <translation>你的设置已指向它，但“配置环境”步骤有警告。</translation>
    </message>
    <message>
        <source>It is the default ROCm for you, in every new terminal.</source>
        <translation>在每个新终端中，它都是你的默认 ROCm。</translation>
    </message>
    <message>
        <source>It is the default ROCm for all users, in every new terminal.</source>
        <translation>在每个新终端中，它都是所有用户的默认 ROCm。</translation>
    </message>
    <message>
        <source>The activate-dgpu scripts are in %1.</source>
        <translation>activate-dgpu 脚本位于 %1。</translation>
    </message>
    <message>
        <source>Ollama may use every chosen GPU, and keep two models loaded.</source>
        <translation>Ollama 可以使用所选的每个 GPU，并同时加载两个模型。</translation>
    </message>
    <message>
        <source>A script can name the GPU by its address instead. tandem-cli is in %1.</source>
        <translation>在脚本中，也可以用地址来指定 GPU。tandem-cli 位于 %1。</translation>
    </message>
    <message>
        <source>%1 is still the default ROCm, so that the apps that use it keep working.</source>
        <translation>%1 仍是默认的 ROCm，使用它的应用可以照常运行。</translation>
    </message>
    <message>
        <source>Your settings are as they were, so that %1 keeps working.</source>
        <translation>你的设置保持原样，以便 %1 继续正常工作。</translation>
    </message>
    <message>
        <source>Choose “Open a terminal” on its card, and start your program there.</source>
        <translation>请在其卡片上选择“打开终端”，然后在其中启动你的程序。</translation>
    </message>
</context>
<context>
    <name>tandem::TopologyDialog</name>
    <message>
        <source>How your GPUs are joined, and what those links carry.</source>
        <translation>GPU 的连接方式，以及各链路的带宽。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>正在检查这台电脑…</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>已中途停止。</translation>
    </message>
    <message>
        <source>Something here needs your attention.</source>
        <translation>这里有些情况需要你注意。</translation>
    </message>
    <message>
        <source>Measuring takes some seconds for each pair. Close other GPU programs first.</source>
        <translation>每对 GPU 需要测量几秒钟。请先关闭其他使用 GPU 的程序。</translation>
    </message>
    <message>
        <source>Every route delivered the right bytes.</source>
        <translation>每条路径传输的数据都正确。</translation>
    </message>
    <message>
        <source>&amp;Measure again</source>
        <translation>重新测量(&amp;M)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export the topology</source>
        <translation>导出拓扑</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Links and speeds</source>
        <translation>链路和速度</translation>
    </message>
    <message>
        <source>&amp;Measure the speeds</source>
        <translation>测量速度(&amp;M)</translation>
    </message>
</context>
<context>
    <name>tandem::TryBox</name>
    <message>
        <source>Say hello in one sentence.</source>
        <translation>请用一句话打个招呼。</translation>
    </message>
    <message>
        <source>Your message to %1</source>
        <translation>发给 %1 的消息</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>正在等待回答…</translation>
    </message>
</context>
<context>
    <name>tandem::UndoDialog</name>
    <message>
        <source>Tandem takes back its own changes only. What you or other programs changed since then stays.</source>
        <translation>Tandem 只撤销它自己的更改。你或其他程序此后所做的更改会保留。</translation>
    </message>
    <message>
        <source>&amp;Restore my settings</source>
        <translation>还原我的设置(&amp;R)</translation>
    </message>
    <message>
        <source>Undo everything</source>
        <translation>全部撤销</translation>
    </message>
    <message>
        <source>Undo one step</source>
        <translation>撤销一个步骤</translation>
    </message>
    <message>
        <source>Undo the unfinished run</source>
        <translation>撤销未完成的操作</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>回滚</translation>
    </message>
    <message>
        <source>Done. Programs that you start from now on see the difference.</source>
        <translation>已完成。更改将对此后启动的程序生效。</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>正在检查这台电脑…</translation>
    </message>
    <message>
        <source>Also take back the repair of %1</source>
        <translation>同时撤销对 %1 的修复</translation>
    </message>
</context>
<context>
    <name>tandem::UpdatesPanel</name>
    <message>
        <source>No ROCm</source>
        <translation>无 ROCm</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Every update is tested on your GPUs, and can be taken back.</source>
        <translation>每次更新都会在你的 GPU 上测试，并且可以撤销。</translation>
    </message>
    <message>
        <source>Look for a newer release once a &amp;day</source>
        <translation>每天检查一次新版本(&amp;D)</translation>
    </message>
    <message>
        <source>Go &amp;back…</source>
        <translation>退回旧版(&amp;B)…</translation>
    </message>
    <message>
        <source>Look for an &amp;update…</source>
        <translation>检查更新(&amp;U)…</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>正在检查这台电脑…</translation>
    </message>
    <message>
        <source>Installed: %1</source>
        <extracomment>%1 is such as &quot;ROCm 10.2.0, PyTorch 2.15.0&quot;</extracomment>
        <translation>已安装：%1</translation>
    </message>
    <message>
        <source>You can go back to: %1</source>
        <translation>可退回到：%1</translation>
    </message>
    <message>
        <source>No earlier version is set aside.</source>
        <translation>没有留存的旧版本。</translation>
    </message>
    <message>
        <source>&amp;Update…</source>
        <translation>更新(&amp;U)…</translation>
    </message>
    <message>
        <source>Last looked for a newer release: %1</source>
        <translation>上次检查新版本：%1</translation>
    </message>
    <message>
        <source>You will see what an update changes before it happens.</source>
        <translation>更新之前，你会先看到它将更改哪些内容。</translation>
    </message>
</context>
<context>
    <name>tandem::ValidatePage</name>
    <message>
        <source>Set-up is complete</source>
        <translation>设置已完成</translation>
    </message>
    <message>
        <source>Every chosen GPU works.</source>
        <translation>所选的每个 GPU 都工作正常。</translation>
    </message>
    <message>
        <source>Your GPUs</source>
        <translation>你的 GPU</translation>
    </message>
    <message>
        <source>Each GPU runs real calculations, and Tandem checks every result.</source>
        <translation>每个 GPU 都会进行实际计算，Tandem 会核对每个结果。</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button beside a GPU that was set up and is not attached</extracomment>
        <translation>移除记录</translation>
    </message>
    <message>
        <source>Next time, Tandem opens on this page, and tests your GPUs again.</source>
        <translation>下次打开 Tandem 时会显示此页面，并重新测试你的 GPU。</translation>
    </message>
    <message>
        <source>Tandem sends data to each GPU, and checks that it comes back right.</source>
        <translation>Tandem 会向每个 GPU 发送数据，并检查返回的数据是否正确。</translation>
    </message>
    <message>
        <source>Every chosen GPU responds.</source>
        <translation>所选的每个 GPU 都有响应。</translation>
    </message>
</context>
<context>
    <name>tandem::VariableView</name>
    <message>
        <source>%1, before and after</source>
        <translation>%1 更改前后的对比</translation>
    </message>
    <message>
        <source>Show every entry</source>
        <translation>显示所有条目</translation>
    </message>
    <message>
        <source>for you</source>
        <translation>用户变量</translation>
    </message>
    <message>
        <source>for all users</source>
        <translation>系统变量（所有用户）</translation>
    </message>
    <message numerus="yes">
        <source>%n entries stay as they are.</source>
        <translation>
            <numerusform>%n 个条目保持不变。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tandem::WelcomePage</name>
    <message>
        <source>Looking for your GPUs…</source>
        <translation>正在查找你的 GPU…</translation>
    </message>
    <message>
        <source>C&amp;hat with models</source>
        <translation>与模型聊天(&amp;H)</translation>
    </message>
    <message>
        <source>Talk to language models on your own PC, with Ollama.</source>
        <translation>通过 Ollama，在自己的电脑上与语言模型对话。</translation>
    </message>
    <message>
        <source>Make &amp;images</source>
        <translation>生成图像(&amp;I)</translation>
    </message>
    <message>
        <source>Run ComfyUI or another image app on your best GPU.</source>
        <translation>在你最好的 GPU 上运行 ComfyUI 或其他图像应用。</translation>
    </message>
    <message>
        <source>D&amp;evelop</source>
        <translation>开发(&amp;E)</translation>
    </message>
    <message>
        <source>Write your own GPU programs, with PyTorch or AMD’s compiler.</source>
        <translation>用 PyTorch 或 AMD 的编译器编写自己的 GPU 程序。</translation>
    </message>
    <message>
        <source>Your GPUs</source>
        <translation>你的 GPU</translation>
    </message>
    <message>
        <source>What do you want to do with them?</source>
        <translation>你想用它们做什么？</translation>
    </message>
</context>
<context>
    <name>tandem::Wizard</name>
    <message>
        <source>Looking at this PC…</source>
        <translation>正在检查这台电脑…</translation>
    </message>
    <message>
        <source>Saving your choices…</source>
        <translation>正在保存你的选择…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
</context>
</TS>
