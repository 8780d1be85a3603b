<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Apps</name>
    <message>
        <source>Checking %1 on %2</source>
        <translation>%2 で %1 をチェックしています</translation>
    </message>
    <message>
        <source>Looking for your apps</source>
        <translation>アプリを探しています</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>Remove your variable %1</source>
        <translation>ユーザー環境変数 %1 を削除</translation>
    </message>
    <message>
        <source>Remove %1 for all users</source>
        <translation>システム環境変数 %1 を削除 (すべてのユーザー用)</translation>
    </message>
    <message>
        <source>Edit your Path</source>
        <translation>ユーザー環境変数 Path を編集</translation>
    </message>
    <message>
        <source>Edit the Path of all users</source>
        <translation>システム環境変数 Path を編集 (すべてのユーザー用)</translation>
    </message>
    <message>
        <source>Set your %1 to %2</source>
        <translation>ユーザー環境変数 %1 を %2 に設定</translation>
    </message>
    <message>
        <source>Set %1 for all users to %2</source>
        <translation>システム環境変数 %1 を %2 に設定 (すべてのユーザー用)</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 を書き込み</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Create the folder %1</source>
        <translation>フォルダー %1 を作成</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 のロックを解除</translation>
    </message>
    <message>
        <source>Lock %1. Changing ROCm will then need an administrator, until Roll back unlocks it</source>
        <translation>%1 をロック。[ロールバック] で解除するまで、ROCm の変更には管理者権限が必要になります</translation>
    </message>
    <message>
        <source>Save Tandem&apos;s notes and scripts</source>
        <translation>Tandem の記録とスクリプトを保存</translation>
    </message>
    <message>
        <source>Remove some of Tandem&apos;s notes and scripts</source>
        <translation>Tandem の記録とスクリプトの一部を削除</translation>
    </message>
    <message>
        <source>Change a few Windows settings, for you only</source>
        <translation>Windows の設定をいくつか変更 (自分のみ)</translation>
    </message>
    <message>
        <source>Change a few Windows settings, for all users</source>
        <translation>Windows の設定をいくつか変更 (すべてのユーザー用)</translation>
    </message>
    <message>
        <source>Put your Windows settings back as they were</source>
        <translation>Windows の設定を元の状態に復元</translation>
    </message>
    <message>
        <source>Take back the notes and scripts that Tandem saved</source>
        <translation>Tandem が保存した記録とスクリプトを取り消し</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Runtime</source>
        <translation>ランタイム</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>アーキテクチャ</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Memory speed</source>
        <translation>メモリ速度</translation>
    </message>
    <message>
        <source>FP32 speed</source>
        <translation>FP32 速度</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>同時実行</translation>
    </message>
    <message>
        <source>Between GPUs</source>
        <translation>GPU 間</translation>
    </message>
    <message>
        <source>ROCm’s version</source>
        <translation>ROCm のバージョン</translation>
    </message>
    <message>
        <source>ROCm’s targets</source>
        <translation>ROCm のターゲット</translation>
    </message>
    <message>
        <source>ROCm’s own tests</source>
        <translation>ROCm 付属のテスト</translation>
    </message>
    <message>
        <source>SDK’s version</source>
        <translation>SDK のバージョン</translation>
    </message>
    <message>
        <source>SDK’s folder</source>
        <translation>SDK のフォルダー</translation>
    </message>
    <message>
        <source>HIP program</source>
        <translation>HIP プログラム</translation>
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
        <translation>「%1」というオプションはありません。</translation>
    </message>
    <message>
        <source>%1 does not take &quot;%2&quot;.</source>
        <translation>%1 に「%2」は指定できません。</translation>
    </message>
    <message>
        <source>%1 must be followed by: %2</source>
        <translation>%1 の後には次の指定が必要です: %2</translation>
    </message>
    <message>
        <source>The options could not be read.</source>
        <translation>オプションを読み取れませんでした。</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 に --%2 は指定できません。</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 には「%3」ではなく %2 を指定してください。</translation>
    </message>
    <message>
        <source>%1 needs --gpu.</source>
        <translation>%1 には --gpu が必要です。</translation>
    </message>
    <message>
        <source>recover needs either --finish or --undo.</source>
        <translation>recover には --finish と --undo のどちらか一方が必要です。</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 と --%2 は同時に指定できません。</translation>
    </message>
    <message>
        <source>There is no check &quot;%1&quot;. The checks are: %2.</source>
        <translation>「%1」というチェック項目はありません。指定できる項目: %2。</translation>
    </message>
    <message>
        <source>--entry takes a number from the history.</source>
        <translation>--entry には履歴の番号を指定してください。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>コマンドが指定されていません。</translation>
    </message>
    <message>
        <source>Go ahead?</source>
        <translation>続行しますか?</translation>
    </message>
    <message>
        <source>Finish it (f), or undo it (u)?</source>
        <extracomment>f and u are the keys to press, and stay as they are</extracomment>
        <translation>最後まで実行しますか (f)、元に戻しますか (u)?</translation>
    </message>
    <message>
        <source>Paste the text. Then, on a new line, press %1.</source>
        <extracomment>%1 names keys, such as Ctrl+D</extracomment>
        <translation>テキストを貼り付けてください。その後、新しい行で %1 を押してください。</translation>
    </message>
    <message>
        <source>There is no finding &quot;%1&quot;.</source>
        <translation>「%1」というチェック結果はありません。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences: the doctor&apos;s verdict, and its cause</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>次の手順: %1</translation>
    </message>
    <message>
        <source>Tandem can do that: tandem-cli diagnose --fix %1</source>
        <translation>Tandem で実行できます: tandem-cli diagnose --fix %1</translation>
    </message>
    <message>
        <source>To have Tandem mend it: tandem-cli diagnose --fix %1</source>
        <translation>Tandem で修正するには: tandem-cli diagnose --fix %1</translation>
    </message>
    <message>
        <source>build needs a source file, and another file for the program.</source>
        <translation>build には、ソースファイルと、それとは別のプログラム出力先ファイルが必要です。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Tandem makes every AMD GPU in this PC work for ROCm, proves it, and can undo it.</source>
        <translation>Tandem は、この PC のすべての AMD GPU を ROCm で使えるようにし、動作を実証します。変更は元に戻せます。</translation>
    </message>
    <message>
        <source>Usage</source>
        <extracomment>A heading in the help, above the form of a command line</extracomment>
        <translation>使い方</translation>
    </message>
    <message>
        <source>Options of every command</source>
        <translation>すべてのコマンドに共通のオプション</translation>
    </message>
    <message>
        <source>See one command&apos;s options and examples</source>
        <translation>コマンドごとのオプションと例を表示します</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>終了コード</translation>
    </message>
    <message>
        <source>Actions</source>
        <extracomment>A heading in the help, above the words that may follow a command</extracomment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli --help&quot; to see the options that every command takes.</source>
        <translation>すべてのコマンドに共通のオプションを確認するには、「tandem-cli --help」を実行してください。</translation>
    </message>
    <message>
        <source>To give any other venv this PyTorch yourself:</source>
        <translation>ほかの venv にこの PyTorch を自分でインストールするには:</translation>
    </message>
    <message>
        <source>get takes one of %1, not &quot;%2&quot;.</source>
        <translation>get には「%2」ではなく、%1 のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>This sandbox simulates Ollama, so the server that its OLLAMA_HOST names is not contacted. To reach a real one on this PC, put %1 in the sandbox&apos;s pc.json.</source>
        <translation>このサンドボックスは Ollama をシミュレートしているため、OLLAMA_HOST で指定されたサーバーには接続しません。この PC 上の実際のサーバーに接続するには、サンドボックスの pc.json に %1 を記述してください。</translation>
    </message>
    <message>
        <source>Ollama may unload these to make room: %1</source>
        <translation>空きを作るために、Ollama が次のモデルをアンロードすることがあります: %1</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(未設定)</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(空)</translation>
    </message>
    <message>
        <source>This is a simulated PC. No real GPU or setting is involved.</source>
        <translation>これは模擬 PC です。実際の GPU や設定は使用しません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a check, and the sentence that gives its result</extracomment>
        <translation>%1: %2</translation>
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
        <translation>変更前:</translation>
    </message>
    <message>
        <source>after:</source>
        <extracomment>The label of a variable&apos;s value after a change</extracomment>
        <translation>変更後:</translation>
    </message>
    <message>
        <source>Tandem will:</source>
        <extracomment>Above a list of changes, each a line of its own</extracomment>
        <translation>Tandem が行うこと:</translation>
    </message>
    <message>
        <source>In a new shell, these commands will change:</source>
        <translation>新しいシェルでは、次のコマンドが変わります:</translation>
    </message>
    <message>
        <source>(not found)</source>
        <translation>(見つかりません)</translation>
    </message>
    <message>
        <source>Windows will ask for administrator rights.</source>
        <translation>Windows が管理者権限の許可を求めます。</translation>
    </message>
    <message>
        <source>Tandem has changed nothing on this PC.</source>
        <translation>Tandem はこの PC を何も変更していません。</translation>
    </message>
    <message>
        <source>(cut off)</source>
        <translation>(中断)</translation>
    </message>
    <message>
        <source>(undone)</source>
        <translation>(取り消し済み)</translation>
    </message>
    <message>
        <source>(in force)</source>
        <translation>(適用済み)</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>キャンセルしています</translation>
    </message>
    <message>
        <source>Step %1 of 6: %2</source>
        <translation>ステップ %1/6: %2</translation>
    </message>
    <message>
        <source>Done. To take Tandem&apos;s changes back, run &quot;tandem-cli rollback&quot;.</source>
        <translation>完了しました。Tandem による変更を元に戻すには、「tandem-cli rollback」を実行してください。</translation>
    </message>
    <message>
        <source>Do not ask before changing anything</source>
        <translation>変更の前に確認しません</translation>
    </message>
    <message>
        <source>Print the plan and change nothing</source>
        <translation>実行計画を表示するだけで、何も変更しません</translation>
    </message>
    <message>
        <source>Start at this step</source>
        <translation>このステップから開始します</translation>
    </message>
    <message>
        <source>Run only the last step</source>
        <translation>最後のステップだけを実行します</translation>
    </message>
    <message>
        <source>Use exactly these GPUs (remembered)</source>
        <translation>指定した GPU だけを使用します (記憶されます)</translation>
    </message>
    <message>
        <source>Install from this index or folder, or one of: %1</source>
        <translation>このインデックスかフォルダー、または次のいずれかからインストールします: %1</translation>
    </message>
    <message>
        <source>Install this version of ROCm, or &quot;newest&quot;</source>
        <translation>このバージョンの ROCm をインストールします。最新版は「newest」です</translation>
    </message>
    <message>
        <source>Install PyTorch too</source>
        <translation>PyTorch もインストールします</translation>
    </message>
    <message>
        <source>Install PyTorch and triton-windows too</source>
        <translation>PyTorch と triton-windows もインストールします</translation>
    </message>
    <message>
        <source>Use this Python for the venv</source>
        <translation>venv にこの Python を使用します</translation>
    </message>
    <message>
        <source>Rewire for you (the default), or for all users</source>
        <translation>自分 (既定) またはすべてのユーザーの参照先を変更します</translation>
    </message>
    <message>
        <source>Leave rocm-dual-gpu-kit&apos;s variables as they are</source>
        <translation>rocm-dual-gpu-kit の環境変数をそのまま残します</translation>
    </message>
    <message>
        <source>Write the scripts here (remembered; at first the install folder)</source>
        <translation>スクリプトをここに作成します (記憶されます。初期値はインストール先フォルダー)</translation>
    </message>
    <message>
        <source>Undo only this entry of the history, and any that built on it</source>
        <translation>履歴のこの項目と、それを前提とする項目だけを元に戻します</translation>
    </message>
    <message>
        <source>Undo the clean-up after rocm-dual-gpu-kit too</source>
        <translation>rocm-dual-gpu-kit のクリーンアップも元に戻します</translation>
    </message>
    <message>
        <source>Carry the run to its end</source>
        <translation>処理を最後まで実行します</translation>
    </message>
    <message>
        <source>Take the run back</source>
        <translation>処理を元に戻します</translation>
    </message>
    <message>
        <source>Run only these: %1</source>
        <translation>次のうち指定したものだけを実行します: %1</translation>
    </message>
    <message>
        <source>Also measure every link</source>
        <translation>すべてのリンクの測定も行います</translation>
    </message>
    <message>
        <source>Save the result as .html, .csv or .json</source>
        <translation>結果を .html、.csv、または .json で保存します</translation>
    </message>
    <message>
        <source>Mend the finding that has this id, and check again</source>
        <translation>この ID の問題を修正し、もう一度チェックします</translation>
    </message>
    <message>
        <source>Build the program, and do not run it</source>
        <translation>プログラムをビルドするだけで、実行しません</translation>
    </message>
    <message>
        <source>Refuse an iGPU</source>
        <translation>iGPU の場合は拒否します</translation>
    </message>
    <message>
        <source>Refuse a GPU whose ROCm is not the one in DIR</source>
        <translation>DIR 以外の ROCm を使用する GPU の場合は拒否します</translation>
    </message>
    <message>
        <source>A JSON file, a saved report, or one of: %1</source>
        <translation>JSON ファイル、保存したレポート、または次のいずれか: %1</translation>
    </message>
    <message>
        <source>Also check this package index</source>
        <translation>このパッケージインデックスもチェックします</translation>
    </message>
    <message>
        <source>Save the report as .md or .json</source>
        <translation>レポートを .md または .json で保存します</translation>
    </message>
    <message>
        <source>Give the built program this name</source>
        <translation>ビルドしたプログラムにこの名前を付けます</translation>
    </message>
    <message>
        <source>Work on the simulated PC in DIR, not on this one</source>
        <translation>この PC ではなく、DIR の模擬 PC を操作します</translation>
    </message>
    <message>
        <source>Print one JSON object; progress goes to standard error</source>
        <translation>JSON オブジェクトを 1 つ出力します。進行状況は標準エラーに出力します</translation>
    </message>
    <message>
        <source>Use this language for this run</source>
        <translation>今回の実行にこの言語を使用します</translation>
    </message>
    <message>
        <source>The install folder (remembered; at first C:\rocm-sdk)</source>
        <translation>インストール先フォルダー (記憶されます。初期値は C:\rocm-sdk)</translation>
    </message>
    <message>
        <source>Overrule the recommended layout (remembered)</source>
        <translation>推奨とは別の構成を指定します (記憶されます)</translation>
    </message>
    <message>
        <source>Show the help</source>
        <translation>ヘルプを表示します</translation>
    </message>
    <message>
        <source>Show Tandem&apos;s version</source>
        <translation>Tandem のバージョンを表示します</translation>
    </message>
    <message>
        <source>See the plan, and change nothing</source>
        <translation>何も変更せずに、変更予定の内容を表示します</translation>
    </message>
    <message>
        <source>Set up with PyTorch, without questions</source>
        <translation>確認なしで、PyTorch を含めてセットアップします</translation>
    </message>
    <message>
        <source>1. Check that this PC is ready</source>
        <translation>1. この PC の準備ができているかチェックします</translation>
    </message>
    <message>
        <source>Check Windows, the driver, Python and the free space</source>
        <translation>Windows、ドライバー、Python、空き領域をチェックします</translation>
    </message>
    <message>
        <source>Check for another install folder</source>
        <translation>別のインストール先フォルダーを対象にチェックします</translation>
    </message>
    <message>
        <source>2. Find the GPUs and recommend a layout</source>
        <translation>2. GPU を検出し、構成を提案します</translation>
    </message>
    <message>
        <source>List this PC&apos;s GPUs</source>
        <translation>この PC の GPU を一覧表示します</translation>
    </message>
    <message>
        <source>Read the GPUs from a tool&apos;s saved output</source>
        <translation>保存したツールの出力から GPU を読み取ります</translation>
    </message>
    <message>
        <source>3. Install ROCm, and PyTorch if asked, in a venv</source>
        <translation>3. venv に ROCm をインストールします (指定すれば PyTorch も)</translation>
    </message>
    <message>
        <source>Install ROCm and PyTorch</source>
        <translation>ROCm と PyTorch をインストールします</translation>
    </message>
    <message>
        <source>Move to the newest ROCm</source>
        <translation>最新の ROCm に移行します</translation>
    </message>
    <message>
        <source>Give another app a PyTorch for these GPUs</source>
        <translation>別のアプリに、これらの GPU 用の PyTorch をインストールします</translation>
    </message>
    <message>
        <source>4. Make the venv the ROCm of new shells</source>
        <translation>4. 新しいシェルが venv の ROCm を使うようにします</translation>
    </message>
    <message>
        <source>See each variable before and after, and change nothing</source>
        <translation>何も変更せずに、各環境変数の変更前と変更後の値を表示します</translation>
    </message>
    <message>
        <source>Rewire for all users, with administrator rights</source>
        <translation>管理者権限で、すべてのユーザーの参照先を変更します</translation>
    </message>
    <message>
        <source>5. Write activate-dgpu and deactivate-dgpu</source>
        <translation>5. activate-dgpu と deactivate-dgpu を作成します</translation>
    </message>
    <message>
        <source>Write the scripts that switch a shell to the dGPU and back</source>
        <translation>シェルを dGPU に切り替えたり元に戻したりするスクリプトを作成します</translation>
    </message>
    <message>
        <source>Write them in another folder</source>
        <translation>スクリプトを別のフォルダーに作成します</translation>
    </message>
    <message>
        <source>6. Prove that each GPU computes right, and measure its speed</source>
        <translation>6. 各 GPU が正しく計算できることを確かめ、速度を測定します</translation>
    </message>
    <message>
        <source>Run every check on every GPU</source>
        <translation>すべての GPU ですべてのチェックを実行します</translation>
    </message>
    <message>
        <source>Run one check on one GPU</source>
        <translation>1 つの GPU で 1 つのチェックを実行します</translation>
    </message>
    <message>
        <source>Run a Python script on the dGPU</source>
        <translation>dGPU で Python スクリプトを実行します</translation>
    </message>
    <message>
        <source>Build a HIP file for one GPU, and run it there</source>
        <translation>HIP ファイルを 1 つの GPU 向けにビルドし、その GPU で実行します</translation>
    </message>
    <message>
        <source>Build a program, and run it on the dGPU</source>
        <translation>プログラムをビルドし、dGPU で実行します</translation>
    </message>
    <message>
        <source>Only build it, for the iGPU</source>
        <translation>iGPU 用にビルドだけを行います</translation>
    </message>
    <message>
        <source>Print a GPU&apos;s HIP index as it is now</source>
        <translation>GPU の現在の HIP 番号を表示します</translation>
    </message>
    <message>
        <source>Print the number to put in HIP_VISIBLE_DEVICES</source>
        <translation>HIP_VISIBLE_DEVICES に指定する番号を出力します</translation>
    </message>
    <message>
        <source>Show how the GPUs are joined</source>
        <translation>GPU の接続状態を表示します</translation>
    </message>
    <message>
        <source>See which GPUs can reach each other</source>
        <translation>どの GPU が互いにアクセスできるかを表示します</translation>
    </message>
    <message>
        <source>Measure the links, and save a web page</source>
        <translation>リンクを測定し、Web ページとして保存します</translation>
    </message>
    <message>
        <source>Run one Ollama model on each GPU</source>
        <translation>各 GPU で Ollama のモデルを 1 つずつ実行します</translation>
    </message>
    <message>
        <source>Keep a model on the iGPU</source>
        <translation>モデルを iGPU に固定します</translation>
    </message>
    <message>
        <source>Show Ollama&apos;s state and its models</source>
        <translation>Ollama の状態とモデルを表示します</translation>
    </message>
    <message>
        <source>Let Ollama use every GPU</source>
        <translation>Ollama がすべての GPU を使用できるようにします</translation>
    </message>
    <message>
        <source>Put Ollama&apos;s settings back</source>
        <translation>Ollama の設定を元に戻します</translation>
    </message>
    <message>
        <source>Keep a model on the GPU that --gpu names</source>
        <translation>--gpu で指定した GPU にモデルを固定します</translation>
    </message>
    <message>
        <source>Let Ollama choose the model&apos;s GPU again</source>
        <translation>モデルの GPU を再び Ollama が選ぶようにします</translation>
    </message>
    <message>
        <source>Prove that each GPU runs a model</source>
        <translation>各 GPU でモデルが動作することを確認します</translation>
    </message>
    <message>
        <source>Start Ollama</source>
        <translation>Ollama を起動します</translation>
    </message>
    <message>
        <source>Name the cause of a trouble, and the next step</source>
        <translation>問題の原因と対処方法を示します</translation>
    </message>
    <message>
        <source>Look for a cause, and change nothing</source>
        <translation>何も変更せずに、原因を調べます</translation>
    </message>
    <message>
        <source>Mend a trouble that was found</source>
        <translation>見つかった問題を修正します</translation>
    </message>
    <message>
        <source>Name the causes that a log or an error proves; - is standard input</source>
        <translation>ログやエラーから特定できる原因を示します。- は標準入力です</translation>
    </message>
    <message>
        <source>Explain a saved log</source>
        <translation>保存したログを解析します</translation>
    </message>
    <message>
        <source>Explain text that you paste or pipe in</source>
        <translation>貼り付けた、またはパイプで渡したテキストを解析します</translation>
    </message>
    <message>
        <source>Describe this PC for a bug report, without personal data</source>
        <translation>バグ報告用に、個人情報を除いたこの PC の情報を出力します</translation>
    </message>
    <message>
        <source>Print Markdown to paste into a bug report</source>
        <translation>バグ報告に貼り付ける Markdown を出力します</translation>
    </message>
    <message>
        <source>Save a report from which a sandbox can be made</source>
        <translation>サンドボックスの作成に使えるレポートを保存します</translation>
    </message>
    <message>
        <source>Install with winget: %1</source>
        <translation>winget でインストールします: %1</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Visual C++ Redistributable</source>
        <translation>Microsoft の Visual C++ 再頒布可能パッケージをインストールします</translation>
    </message>
    <message>
        <source>Make a simulated PC to try all this on</source>
        <translation>これらすべてを試せる模擬 PC を作成します</translation>
    </message>
    <message>
        <source>Make a simulated PC with two dGPUs</source>
        <translation>dGPU を 2 つ搭載した模擬 PC を作成します</translation>
    </message>
    <message>
        <source>Set up that simulated PC</source>
        <translation>その模擬 PC をセットアップします</translation>
    </message>
    <message>
        <source>List every change that Tandem made</source>
        <translation>Tandem が行った変更をすべて表示します</translation>
    </message>
    <message>
        <source>See each change, with its number</source>
        <translation>各変更を番号付きで表示します</translation>
    </message>
    <message>
        <source>Take back Tandem&apos;s changes; the venv is kept</source>
        <translation>Tandem による変更を元に戻します。venv は残ります</translation>
    </message>
    <message>
        <source>Restore your settings</source>
        <translation>設定を復元します</translation>
    </message>
    <message>
        <source>Undo entry 3 of the history</source>
        <translation>履歴の項目 3 を元に戻します</translation>
    </message>
    <message>
        <source>Deal with a run that was cut off</source>
        <translation>中断された処理に対処します</translation>
    </message>
    <message>
        <source>Show what takes up disk space</source>
        <translation>ディスク領域の使用状況を表示します</translation>
    </message>
    <message>
        <source>See each folder, with its size</source>
        <translation>各フォルダーとそのサイズを表示します</translation>
    </message>
    <message>
        <source>Delete the downloaded files</source>
        <translation>ダウンロードしたファイルを削除します</translation>
    </message>
    <message>
        <source>Free the space, without a question</source>
        <translation>確認なしで領域を解放します</translation>
    </message>
    <message>
        <source>Roll back, and delete what Tandem installed</source>
        <translation>ロールバックし、Tandem がインストールしたものを削除します</translation>
    </message>
    <message>
        <source>Remove it all, after a question</source>
        <translation>確認してから、すべて削除します</translation>
    </message>
    <message>
        <source>Setting up</source>
        <extracomment>Headings in the list of commands</extracomment>
        <translation>セットアップ</translation>
    </message>
    <message>
        <source>Using the GPUs</source>
        <translation>GPU の使用</translation>
    </message>
    <message>
        <source>Finding trouble</source>
        <translation>問題の調査</translation>
    </message>
    <message>
        <source>Undoing and cleaning up</source>
        <translation>取り消しとクリーンアップ</translation>
    </message>
    <message>
        <source>Done, or healthy</source>
        <translation>完了、または正常</translation>
    </message>
    <message>
        <source>A check or step failed</source>
        <translation>チェックまたはステップの失敗</translation>
    </message>
    <message>
        <source>Bad usage or unreadable input</source>
        <translation>使い方の誤り、または読み取れない入力</translation>
    </message>
    <message>
        <source>Cancelled or declined</source>
        <translation>キャンセル、または拒否</translation>
    </message>
    <message>
        <source>Rewire even where that displaces an older HIP SDK</source>
        <translation>古い HIP SDK が既定でなくなる場合でも参照先を変更します</translation>
    </message>
    <message>
        <source>Stop expecting the GPUs that were set up and are not attached</source>
        <translation>セットアップ済みで接続されていない GPU の登録を解除します</translation>
    </message>
    <message>
        <source>Do not ask before replacing a file</source>
        <translation>ファイルを置き換える前に確認しません</translation>
    </message>
    <message>
        <source>Start the GPUs&apos; own servers, as at sign-in</source>
        <translation>サインイン時と同じように、各 GPU 専用のサーバーを起動します</translation>
    </message>
    <message>
        <source>Start the GPUs&apos; own servers again when you sign in (remembered; at first yes)</source>
        <translation>サインイン時に各 GPU 専用のサーバーを再び起動します (記憶されます。初期値は yes)</translation>
    </message>
    <message>
        <source>(stopped before the end)</source>
        <translation>(途中で停止)</translation>
    </message>
    <message>
        <source>(done; rollback leaves it)</source>
        <translation>(完了。ロールバックの対象外)</translation>
    </message>
    <message>
        <source>%1 (cannot be undone)</source>
        <extracomment>%1 is a line of a plan, such as &quot;Delete C:<byte value="x0"/>&quot;</extracomment>
        <translation>%1 (元に戻せません)</translation>
    </message>
    <message>
        <source>(done; the earlier packages are set aside)</source>
        <translation>(完了。以前のパッケージは保管中)</translation>
    </message>
    <message>
        <source>(done; the earlier packages can no longer be restored)</source>
        <translation>(完了。以前のパッケージは復元不可)</translation>
    </message>
    <message>
        <source>Delete the earlier versions that are set aside</source>
        <translation>保管中の旧バージョンを削除します</translation>
    </message>
    <message>
        <source>(not installed)</source>
        <translation>(未インストール)</translation>
    </message>
    <message>
        <source>Set aside: ROCm %1, PyTorch %2</source>
        <translation>保管中: ROCm %1、PyTorch %2</translation>
    </message>
    <message>
        <source>Move to a newer ROCm, and go back if it breaks a check</source>
        <translation>新しい ROCm に更新し、それが原因でチェックに失敗したら旧バージョンに戻します</translation>
    </message>
    <message>
        <source>See whether there is a newer release</source>
        <translation>新しいリリースがあるかどうかを確認します</translation>
    </message>
    <message>
        <source>Install it, and compare each GPU before and after</source>
        <translation>新しいリリースをインストールし、各 GPU を更新の前後で比較します</translation>
    </message>
    <message>
        <source>Return to the earlier version</source>
        <translation>旧バージョンに戻します</translation>
    </message>
    <message>
        <source>Only ask whether there is a newer release</source>
        <translation>新しいリリースがあるかどうかの確認だけを行います</translation>
    </message>
    <message>
        <source>Return to the version that is set aside</source>
        <translation>保管中のバージョンに戻します</translation>
    </message>
    <message>
        <source>Show the versions and the stored results; it tests nothing</source>
        <translation>バージョンと保存済みの結果を表示します (テストは行いません)</translation>
    </message>
    <message>
        <source>See what is installed, and how the last checks ended</source>
        <translation>インストール済みの内容と、前回のチェック結果を表示します</translation>
    </message>
    <message>
        <source>Find your apps, and put each on the right GPU</source>
        <translation>アプリを探し、それぞれに適切な GPU を割り当てます</translation>
    </message>
    <message>
        <source>List them, each with its id</source>
        <translation>アプリを ID とともに一覧表示します</translation>
    </message>
    <message>
        <source>Make its shortcut, with an argument of your own</source>
        <translation>独自の引数を付けてショートカットを作成します</translation>
    </message>
    <message>
        <source>Say what each app would do, and where it is running</source>
        <translation>各アプリを起動するとどうなるかと、現在どこで動作しているかを表示します</translation>
    </message>
    <message>
        <source>Add a folder that has a Python</source>
        <translation>Python を含むフォルダーを追加します</translation>
    </message>
    <message>
        <source>Take such a folder off the list</source>
        <translation>追加したフォルダーを一覧から外します</translation>
    </message>
    <message>
        <source>Test the app&apos;s PyTorch on its GPU</source>
        <translation>アプリの PyTorch をその GPU でテストします</translation>
    </message>
    <message>
        <source>Give the app a PyTorch for these GPUs</source>
        <translation>これらの GPU に合う PyTorch をアプリにインストールします</translation>
    </message>
    <message>
        <source>Make a shortcut that starts it on the GPU that --gpu names</source>
        <translation>--gpu で指定した GPU でアプリを起動するショートカットを作成します</translation>
    </message>
    <message>
        <source>Remove its shortcuts</source>
        <translation>アプリのショートカットを削除します</translation>
    </message>
    <message>
        <source>Start it as its shortcut does</source>
        <translation>ショートカットと同じ方法で起動します</translation>
    </message>
    <message>
        <source>Put a shortcut on the desktop too</source>
        <translation>デスクトップにもショートカットを作成</translation>
    </message>
    <message>
        <source>Repair even an app that uses ZLUDA</source>
        <translation>ZLUDA を使うアプリでも修復します</translation>
    </message>
    <message>
        <source>Repair the app in this folder instead, as apps repair does</source>
        <translation>代わりに、apps repair と同様にこのフォルダーのアプリを修復します</translation>
    </message>
    <message>
        <source>Start it with these remedies of the doctor&apos;s, or with none</source>
        <translation>診断で得たこれらの対処法を適用して起動します。none の場合は適用しません</translation>
    </message>
    <message>
        <source>Find out by experiment what cures an app</source>
        <translation>実際に試して、アプリの問題の解決策を探します</translation>
    </message>
    <message>
        <source>Run this app&apos;s checks, and search for a cure if one fails</source>
        <translation>このアプリのチェックを実行し、失敗した場合は解決策を探します</translation>
    </message>
    <message>
        <source>--port takes a number from 1024 to 65535.</source>
        <translation>--port には 1024 から 65535 までの数値を指定します。</translation>
    </message>
    <message>
        <source>%1. It needs about %2.</source>
        <extracomment>%1 says where a model is from, and %2 is a size</extracomment>
        <translation>%1。約 %2 が必要です。</translation>
    </message>
    <message>
        <source>Run one model on all your GPUs, the fastest way that is right</source>
        <translation>正しく動く最速の方法で、1 つのモデルをすべての GPU で実行します</translation>
    </message>
    <message>
        <source>Download a model from Hugging Face</source>
        <translation>Hugging Face からモデルをダウンロードします</translation>
    </message>
    <message>
        <source>Tune it if need be, and serve it</source>
        <translation>必要に応じてチューニングし、サーバーで提供します</translation>
    </message>
    <message>
        <source>Say what each model needs, and which GPUs it fits</source>
        <translation>各モデルの必要量と、どの GPU に収まるかを表示します</translation>
    </message>
    <message>
        <source>Add a GGUF file, without copying it</source>
        <translation>GGUF ファイルをコピーせずに追加します</translation>
    </message>
    <message>
        <source>Find the fastest way to run it that gives right answers</source>
        <translation>正しい応答が得られる最速の実行方法を探します</translation>
    </message>
    <message>
        <source>Serve it that way, with OpenAI&apos;s API</source>
        <translation>その方法で実行し、OpenAI の API で提供します</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>提供を停止</translation>
    </message>
    <message>
        <source>Start the server again if it has ended, as at sign-in</source>
        <translation>サーバーが終了している場合は、サインイン時と同じように再び起動します</translation>
    </message>
    <message>
        <source>Delete one that Tandem downloaded, or forget one that you added</source>
        <translation>Tandem がダウンロードしたモデルを削除するか、自分で追加したモデルの登録を解除します</translation>
    </message>
    <message>
        <source>Measure every way that fits, which can take hours</source>
        <translation>メモリに収まるすべての方法を測定します (数時間かかることがあります)</translation>
    </message>
    <message>
        <source>Serve on this port (remembered; at first 11480)</source>
        <translation>このポートで提供します (記憶されます。初期値は 11480)</translation>
    </message>
    <message>
        <source>Start the server again when you sign in (remembered; at first no)</source>
        <translation>サインイン時にサーバーを再び起動します (記憶されます。初期値は no)</translation>
    </message>
    <message>
        <source>Download a model from Ollama&apos;s library</source>
        <translation>Ollama のライブラリからモデルをダウンロードします</translation>
    </message>
    <message>
        <source>Take the GPUs from what hipInfo, rocminfo, dxdiag, Ollama or a like program printed; - is standard input</source>
        <translation>hipInfo、rocminfo、dxdiag、Ollama などの出力から GPU を読み取ります。- は標準入力です</translation>
    </message>
    <message>
        <source>Run a program on the GPUs that you name</source>
        <translation>指定した GPU でプログラムを実行します</translation>
    </message>
    <message>
        <source>Give it every GPU</source>
        <translation>すべての GPU を使えるようにします</translation>
    </message>
    <message>
        <source>What you can do now</source>
        <translation>これでできること</translation>
    </message>
    <message>
        <source>Chat with %1, which Ollama serves at %2.</source>
        <translation>%1 とチャットできます。Ollama が %2 で提供しています。</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed.</source>
        <translation>
            <numerusform>%n 件のチェックに合格しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Do what these goals need, after one question: %1</source>
        <translation>一度だけ確認してから、次の目的に必要な作業を行います: %1</translation>
    </message>
    <message>
        <source>Also test every GPU and link, and add the raw answers</source>
        <translation>すべての GPU とリンクのテストも行い、未加工の結果を追加します</translation>
    </message>
    <message>
        <source>igpu, dgpu, a part of its name, its number, or its PCI address</source>
        <translation>igpu、dgpu、名前の一部、番号、または PCI アドレス</translation>
    </message>
    <message>
        <source>igpu, dgpu, a part of its name, its number, or its PCI address; several with commas between them; or all</source>
        <translation>igpu、dgpu、名前の一部、番号、または PCI アドレス。複数の場合はコンマ区切り、すべての場合は all</translation>
    </message>
    <message>
        <source>Print only what was asked for, warnings and failures</source>
        <translation>要求された内容、警告、失敗だけを表示します</translation>
    </message>
    <message>
        <source>Also print every check, and what the programs that Tandem runs print</source>
        <translation>すべてのチェックと、Tandem が実行するプログラムの出力も表示します</translation>
    </message>
    <message>
        <source>Set this PC up for your goals, or else run all six steps</source>
        <translation>目的に合わせてこの PC をセットアップします。指定がなければ 6 つのステップをすべて実行します</translation>
    </message>
    <message>
        <source>Get ready to chat with models and to make images</source>
        <translation>モデルとのチャットと画像生成の準備をします</translation>
    </message>
    <message>
        <source>Run all six steps, with a question before each change</source>
        <translation>変更のたびに確認しながら、6 つのステップをすべて実行します</translation>
    </message>
    <message>
        <source>Name the GPU by a part of its name</source>
        <translation>名前の一部で GPU を指定します</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Report from Tandem %1</source>
        <translation>Tandem %1 のレポート</translation>
    </message>
    <message>
        <source>This is a simulated PC. No real GPU or setting is involved.</source>
        <translation>これは模擬 PC です。実際の GPU や設定は使用しません。</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>次の手順: %1</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>アーキテクチャ</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>This PC as a sandbox profile</source>
        <translation>この PC のサンドボックスプロファイル</translation>
    </message>
    <message>
        <source>The trouble is in a GPU&apos;s connection.</source>
        <translation>GPU の接続に問題があります。</translation>
    </message>
    <message>
        <source>The trouble is in the driver.</source>
        <translation>ドライバーに問題があります。</translation>
    </message>
    <message>
        <source>The trouble is in the environment variables.</source>
        <translation>環境変数に問題があります。</translation>
    </message>
    <message>
        <source>The trouble is in Ollama.</source>
        <translation>Ollama に問題があります。</translation>
    </message>
    <message>
        <source>Nothing is broken, but something needs your attention.</source>
        <translation>故障はありませんが、確認が必要な点があります。</translation>
    </message>
    <message>
        <source>This PC is ready for ROCm.</source>
        <translation>この PC は ROCm を導入する準備ができています。</translation>
    </message>
    <message>
        <source>This PC is healthy.</source>
        <translation>この PC は正常です。</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Mismatch: no kernels for a GPU</source>
        <translation>不整合: 一部の GPU 用のカーネルがありません</translation>
    </message>
    <message>
        <source>Mismatch: no matrix kernels for a GPU</source>
        <translation>不整合: 一部の GPU 用の行列カーネルがありません</translation>
    </message>
    <message>
        <source>Mismatch: does not suit this ROCm</source>
        <translation>不整合: この ROCm に適合しません</translation>
    </message>
    <message>
        <source>Mismatch: another runtime is found first</source>
        <translation>不整合: 別のランタイムが先に見つかります</translation>
    </message>
    <message>
        <source>Mismatch: too old for the C++ build tools</source>
        <translation>不整合: C++ ビルドツールに対して古すぎます</translation>
    </message>
    <message>
        <source>Mismatch: cannot use these GPUs</source>
        <translation>不整合: これらの GPU を使用できません</translation>
    </message>
    <message>
        <source>Mismatch: too old for unlike GPUs</source>
        <translation>不整合: 種類の異なる GPU を併用するには古すぎます</translation>
    </message>
    <message>
        <source>Mismatch: not built for ROCm</source>
        <translation>不整合: ROCm 用のビルドではありません</translation>
    </message>
    <message>
        <source>Mismatch: from different builds</source>
        <translation>不整合: 異なるビルドが混在しています</translation>
    </message>
    <message>
        <source>HIP runtime</source>
        <translation>HIP ランタイム</translation>
    </message>
    <message>
        <source>HIP SDK</source>
        <translation>HIP SDK</translation>
    </message>
    <message>
        <source>ROCm in the venv</source>
        <translation>venv 内の ROCm</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>コンポーネント</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>整合性</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>未インストール</translation>
    </message>
    <message>
        <source>Checking %1 as it starts today</source>
        <translation>現在の起動方法で %1 をチェックしています</translation>
    </message>
    <message>
        <source>Trying remedies, for %1 minutes at most: run %2</source>
        <translation>対処法を試しています (最長 %1 分): %2 回目</translation>
    </message>
    <message>
        <source>Testing with %1</source>
        <translation>%1 でテストしています</translation>
    </message>
    <message>
        <source>The trouble is in ROCm or PyTorch.</source>
        <translation>問題は ROCm または PyTorch にあります。</translation>
    </message>
    <message>
        <source>ROCm and PyTorch</source>
        <translation>ROCm と PyTorch</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>It used memory that was not its own.</source>
        <translation>自分のものではないメモリにアクセスしました。</translation>
    </message>
    <message>
        <source>It ended itself after an error that it could not handle.</source>
        <translation>処理できないエラーが発生し、自ら終了しました。</translation>
    </message>
    <message>
        <source>It used an instruction that this processor lacks.</source>
        <translation>このプロセッサにない命令を使用しました。</translation>
    </message>
    <message>
        <source>The system ended it, often because memory ran out.</source>
        <translation>システムによって終了されました。多くの場合、メモリ不足が原因です。</translation>
    </message>
    <message>
        <source>A command was not found.</source>
        <translation>コマンドが見つかりませんでした。</translation>
    </message>
    <message>
        <source>A DLL that it needs was not found.</source>
        <translation>必要な DLL が見つかりませんでした。</translation>
    </message>
    <message>
        <source>A DLL that it needs is of the wrong version.</source>
        <translation>必要な DLL のバージョンが合っていません。</translation>
    </message>
    <message>
        <source>A DLL that it needs failed as it started.</source>
        <translation>必要な DLL の初期化に失敗しました。</translation>
    </message>
    <message>
        <source>A DLL that it needs is damaged, or is for 32 bits.</source>
        <translation>必要な DLL が破損しているか、32 ビット用です。</translation>
    </message>
    <message>
        <source>It divided by zero.</source>
        <translation>ゼロによる除算が発生しました。</translation>
    </message>
    <message>
        <source>Its stack overflowed.</source>
        <translation>スタックオーバーフローが発生しました。</translation>
    </message>
    <message>
        <source>It damaged its own memory.</source>
        <translation>自身のメモリを破損させました。</translation>
    </message>
    <message>
        <source>The system had no more memory for it.</source>
        <translation>システムに、割り当てられるメモリが残っていませんでした。</translation>
    </message>
    <message>
        <source>It was stopped with Ctrl+C, or its window was closed.</source>
        <translation>Ctrl+C で停止されたか、ウィンドウが閉じられました。</translation>
    </message>
    <message>
        <source>Windows blocked one of its files.</source>
        <translation>ファイルの 1 つが Windows によってブロックされました。</translation>
    </message>
    <message>
        <source>The number was rounded, so this is only the likeliest code.</source>
        <translation>数値が丸められているため、これは最も可能性の高いコードにすぎません。</translation>
    </message>
    <message>
        <source>Run the same command in a new venv with Python 3.12, and read its first error.</source>
        <translation>Python 3.12 の新しい venv で同じコマンドを実行し、最初のエラーを確認してください。</translation>
    </message>
    <message>
        <source>Run rocminfo in WSL. If it lists the GPU, the trouble is in the program&apos;s own packages.</source>
        <translation>WSL で rocminfo を実行してください。GPU が表示される場合は、プログラム側のパッケージに問題があります。</translation>
    </message>
    <message>
        <source>Run rocminfo. If it lists the GPU, run the program again with only that GPU visible.</source>
        <translation>rocminfo を実行してください。GPU が表示される場合は、その GPU だけが見える状態でプログラムをもう一度実行してください。</translation>
    </message>
    <message>
        <source>Have Tandem reproduce it and try remedies: choose “Find a cure” on the Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>Tandem で問題を再現して対処法を試すには、[アプリ] ページで [解決策を探す] を選択するか、「tandem-cli diagnose --app APP」を実行してください。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli ollama test&quot;. If that passes, the trouble is in this model or its settings.</source>
        <translation>「tandem-cli ollama test」を実行してください。成功する場合は、このモデルかその設定に問題があります。</translation>
    </message>
    <message>
        <source>Load the model with Vulkan, and on one GPU only. If it still fails, the trouble is in the model or its settings.</source>
        <translation>Vulkan を使い、1 つの GPU だけにモデルを読み込んでください。それでも失敗する場合は、モデルかその設定に問題があります。</translation>
    </message>
    <message>
        <source>Have Tandem look at this PC: open the Doctor page, or run &quot;tandem-cli diagnose&quot;.</source>
        <translation>Tandem でこの PC を調べるには、[診断] ページを開くか、「tandem-cli diagnose」を実行してください。</translation>
    </message>
    <message>
        <source>What the text shows</source>
        <translation>テキストからわかること</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Deciding line</source>
        <translation>決め手となる行</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>終了コード</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>モジュール</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Next check</source>
        <translation>次のチェック</translation>
    </message>
    <message>
        <source>It multiplies matrices for ROCm.</source>
        <translation>ROCm で行列の乗算を担当します。</translation>
    </message>
    <message>
        <source>It does convolutions for ROCm.</source>
        <translation>ROCm で畳み込みを担当します。</translation>
    </message>
    <message>
        <source>It does fused attention for PyTorch.</source>
        <translation>PyTorch で融合アテンションを担当します。</translation>
    </message>
    <message>
        <source>It compiles kernels for ROCm.</source>
        <translation>ROCm でカーネルのコンパイルを担当します。</translation>
    </message>
    <message>
        <source>It is the runtime through which programs reach the GPU.</source>
        <translation>プログラムが GPU にアクセスするためのランタイムです。</translation>
    </message>
    <message>
        <source>It is one of ROCm&apos;s libraries.</source>
        <translation>ROCm のライブラリの 1 つです。</translation>
    </message>
    <message>
        <source>It is a part of the GPU&apos;s driver.</source>
        <translation>GPU のドライバーの一部です。</translation>
    </message>
    <message>
        <source>It is a part of PyTorch.</source>
        <translation>PyTorch の一部です。</translation>
    </message>
    <message>
        <source>It is the engine that runs the model.</source>
        <translation>モデルを実行するエンジンです。</translation>
    </message>
    <message>
        <source>It is CUDA&apos;s, for which ZLUDA stands in on a Radeon.</source>
        <translation>CUDA の一部です。Radeon では ZLUDA がその代わりをします。</translation>
    </message>
    <message>
        <source>It is Microsoft&apos;s way to the GPU, and does not use ROCm.</source>
        <translation>GPU を使うための Microsoft の仕組みで、ROCm は使用しません。</translation>
    </message>
    <message>
        <source>It is Microsoft&apos;s C++ runtime.</source>
        <translation>Microsoft の C++ ランタイムです。</translation>
    </message>
    <message>
        <source>It is a part of the system, which the program called.</source>
        <translation>プログラムが呼び出した、システムの一部です。</translation>
    </message>
    <message>
        <source>It is Python itself.</source>
        <translation>Python 本体です。</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Run the Install step again.</source>
        <translation>[インストール] ステップをもう一度実行してください。</translation>
    </message>
    <message>
        <source>In a new shell, %1 is still %2, because the Path of all users comes before yours.</source>
        <extracomment>%1 = program, %2 = file</extracomment>
        <translation>すべてのユーザー用の Path が自分用の Path より優先されるため、新しいシェルでも %1 は %2 のままです。</translation>
    </message>
    <message>
        <source>Rewire for all users (--scope machine), which asks for administrator rights.</source>
        <translation>対象を [すべてのユーザー] にして参照先を変更してください (--scope machine)。管理者権限を求められます。</translation>
    </message>
    <message>
        <source>Path will be %1 characters long. Command Prompt ignores one of more than %2, and then finds no commands.</source>
        <extracomment>%1 = number, %2 = limit</extracomment>
        <translation>Path の長さが %1 文字になります。%2 文字を超えるとコマンド プロンプトは Path を無視するため、コマンドが見つからなくなります。</translation>
    </message>
    <message>
        <source>Remove folders that you no longer use from Path first.</source>
        <translation>先に、使わなくなったフォルダーを Path から削除してください。</translation>
    </message>
    <message>
        <source>Path will be %1 characters long. Windows&apos; own editor cannot save one of more than %2.</source>
        <extracomment>%1 = number, %2 = limit</extracomment>
        <translation>Path の長さが %1 文字になります。%2 文字を超えると、Windows 標準の編集画面では保存できません。</translation>
    </message>
    <message>
        <source>It still works. Remove folders that you no longer use if you want to edit it there.</source>
        <translation>動作に支障はありません。その画面で編集したい場合は、使わなくなったフォルダーを削除してください。</translation>
    </message>
    <message>
        <source>Path will be %1 characters long. Beyond about %2, Windows may lose entries from it.</source>
        <extracomment>%1 = number, %2 = limit</extracomment>
        <translation>Path の長さが %1 文字になります。約 %2 文字を超えると、Windows で一部の項目が失われることがあります。</translation>
    </message>
    <message>
        <source>Remove folders that you no longer use from Path.</source>
        <translation>使わなくなったフォルダーを Path から削除してください。</translation>
    </message>
    <message>
        <source>Rewiring would replace your own %1 with one from the venv.</source>
        <extracomment>%1 = program</extracomment>
        <translation>参照先を変更すると、現在お使いの %1 の代わりに venv のものが使われてしまいます。</translation>
    </message>
    <message>
        <source>Remove that file from the venv, or choose another install folder.</source>
        <translation>そのファイルを venv から削除するか、別のインストール先フォルダーを選択してください。</translation>
    </message>
    <message>
        <source>%1 is stored as something other than text, so Tandem will not touch it.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 はテキスト以外の形式で保存されているため、Tandem は変更しません。</translation>
    </message>
    <message>
        <source>Repair or delete that value in the Registry Editor, then try again.</source>
        <translation>レジストリ エディターでその値を修正または削除してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 would pass Windows&apos; limit of %2 characters.</source>
        <extracomment>%1 = variable, %2 = number</extracomment>
        <translation>%1 が Windows の上限である %2 文字を超えてしまいます。</translation>
    </message>
    <message>
        <source>Remove folders that you no longer use from it.</source>
        <translation>使わなくなったフォルダーをそこから削除してください。</translation>
    </message>
    <message>
        <source>Administrator rights were not given, so no variable was changed.</source>
        <translation>管理者権限が許可されなかったため、環境変数は変更されていません。</translation>
    </message>
    <message>
        <source>Try again and choose Yes, or leave the settings of all users alone.</source>
        <translation>もう一度実行して [はい] を選択するか、すべてのユーザーの設定は変更せずに進めてください。</translation>
    </message>
    <message>
        <source>The change for all users did not succeed.</source>
        <translation>すべてのユーザーに対する変更に失敗しました。</translation>
    </message>
    <message>
        <source>Try again. If it keeps failing, rewire for yourself only.</source>
        <translation>もう一度お試しください。失敗が続く場合は、対象を [自分のみ] にして参照先を変更してください。</translation>
    </message>
    <message>
        <source>Tandem will not make this change with administrator rights.</source>
        <translation>Tandem は、この変更を管理者権限では行いません。</translation>
    </message>
    <message>
        <source>Rewire for yourself only.</source>
        <translation>対象を [自分のみ] にして参照先を変更してください。</translation>
    </message>
    <message>
        <source>%1 stays locked, because its venv is gone and it holds files that are not Tandem&apos;s.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 は、venv がなくなっており、Tandem のものではないファイルを含むため、ロックされたままになります。</translation>
    </message>
    <message>
        <source>Move those files away, as an administrator, then roll back again.</source>
        <translation>管理者としてそれらのファイルを別の場所に移動してから、もう一度ロールバックしてください。</translation>
    </message>
    <message>
        <source>Any user can change %1, so it must not be given to all users.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 はどのユーザーでも変更できるため、すべてのユーザー向けには設定できません。</translation>
    </message>
    <message>
        <source>Locking %1 would not protect it, because any user can replace a folder above it.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>上位のフォルダーをどのユーザーでも置き換えられるため、%1 をロックしても保護できません。</translation>
    </message>
    <message>
        <source>Install in a folder directly under a drive, such as C:\rocm-sdk, or rewire for yourself only.</source>
        <translation>C:\rocm-sdk など、ドライブ直下のフォルダーにインストールするか、対象を [自分のみ] にして参照先を変更してください。</translation>
    </message>
    <message>
        <source>%1 must be locked to serve all users, but it also holds files that are not ROCm&apos;s.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>すべてのユーザーで使うには %1 をロックする必要がありますが、ROCm のものではないファイルも含まれています。</translation>
    </message>
    <message>
        <source>Move those files elsewhere, or rewire for yourself only.</source>
        <translation>それらのファイルを別の場所に移動するか、対象を [自分のみ] にして参照先を変更してください。</translation>
    </message>
    <message>
        <source>%1 stays locked, because the Path of all users still has an entry in it that is not Tandem&apos;s.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>すべてのユーザー用の Path に、%1 内を指す Tandem 以外の項目が残っているため、このフォルダーはロックされたままになります。</translation>
    </message>
    <message>
        <source>Remove that entry, then roll back again.</source>
        <translation>その項目を削除してから、もう一度ロールバックしてください。</translation>
    </message>
    <message>
        <source>The backup %1 of rocm-dual-gpu-kit cannot be read, so it will not be used.</source>
        <extracomment>%1 = file</extracomment>
        <translation>rocm-dual-gpu-kit のバックアップ %1 は読み取れないため、使用しません。</translation>
    </message>
    <message>
        <source>The backup of rocm-dual-gpu-kit lists folders that the Path of all users no longer has. They will not be put back, as they may have been removed on purpose.</source>
        <translation>rocm-dual-gpu-kit のバックアップには、すべてのユーザー用の Path に現在は含まれていないフォルダーがあります。意図的に削除された可能性があるため、これらは元に戻しません。</translation>
    </message>
    <message>
        <source>If you miss any of them, add it in Windows&apos; Environment Variables.</source>
        <translation>必要なものがあれば、Windows の [環境変数] で追加してください。</translation>
    </message>
    <message>
        <source>%1 was in the lost Path, but any user can change that folder, so it goes into your own Path instead.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 は失われた Path に含まれていましたが、どのユーザーでも変更できるフォルダーのため、代わりにユーザー環境変数の Path に追加します。</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit&apos;s variables are left as they are, and may get in the way.</source>
        <translation>rocm-dual-gpu-kit の環境変数はそのまま残るため、動作の妨げになることがあります。</translation>
    </message>
    <message>
        <source>To have them cleaned up, rewire with the clean-up turned on.</source>
        <translation>クリーンアップするには、クリーンアップをオンにして参照先を変更してください。</translation>
    </message>
    <message>
        <source>The repairs to the settings of all users stay, because undoing them would damage Windows&apos; Path again.</source>
        <translation>すべてのユーザーの設定に対する修復は、元に戻すと Windows の Path が再び壊れるため、そのまま残します。</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit&apos;s variables are still there, and may get in the way. They cannot be cleaned up while Tandem&apos;s rewire is in force.</source>
        <translation>rocm-dual-gpu-kit の環境変数が残っており、動作の妨げになることがあります。Tandem による参照先の変更が適用されている間は、クリーンアップできません。</translation>
    </message>
    <message>
        <source>Roll back first, and then rewire with the clean-up turned on.</source>
        <translation>先にロールバックしてから、クリーンアップをオンにして参照先を変更してください。</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit erased the Path of all users, and there is no usable backup. Windows&apos; own folders will be put back.</source>
        <translation>rocm-dual-gpu-kit がシステム環境変数の Path (すべてのユーザー用) を消去しており、使用できるバックアップもありません。Windows 標準のフォルダーを Path に戻します。</translation>
    </message>
    <message>
        <source>Programs that had added themselves to Path will need reinstalling or adding again.</source>
        <translation>Path に登録されていたプログラムは、再インストールするか、追加し直す必要があります。</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit erased the Path of all users. It will be restored from the kit&apos;s backup.</source>
        <translation>rocm-dual-gpu-kit によって、システム環境変数の Path (すべてのユーザー用) が消去されています。キットのバックアップから復元します。</translation>
    </message>
    <message>
        <source>Check that you know each folder in the new Path.</source>
        <translation>新しい Path に心当たりのないフォルダーがないか確認してください。</translation>
    </message>
    <message>
        <source>The clean-up after rocm-dual-gpu-kit stays, so the PC is as it was before the kit. History can undo it.</source>
        <translation>rocm-dual-gpu-kit のクリーンアップは維持されるため、PC はキットを使う前の状態になります。これは [履歴] から元に戻せます。</translation>
    </message>
    <message>
        <source>Another Tandem is changing this PC right now.</source>
        <translation>現在、別の Tandem がこの PC を変更しています。</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>終了するまで待ってから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>What this step had begun was taken back.</source>
        <translation>このステップで途中まで行った変更は元に戻しました。</translation>
    </message>
    <message>
        <source>%1 has been changed since Tandem wrote it, so it is left as it is.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 は Tandem が書き込んだ後に変更されているため、そのままにします。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli history&quot; to see the entries.</source>
        <translation>項目を確認するには、「tandem-cli history」を実行してください。</translation>
    </message>
    <message>
        <source>Tandem&apos;s record of its changes, %1, is damaged at line %2. Nothing will be changed while it is there.</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>Tandem の変更記録 %1 の %2 行目が破損しています。このファイルがある間は、何も変更しません。</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it away and keep it: it holds your earlier settings as readable text.</source>
        <translation>バックアップから復元するか、別の場所に移動して保管してください。このファイルには、以前の設定がそのまま読める形で記録されています。</translation>
    </message>
    <message>
        <source>Tandem&apos;s record of its changes, %1, was written by a newer Tandem.</source>
        <extracomment>%1 = file</extracomment>
        <translation>Tandem の変更記録 %1 は、より新しいバージョンの Tandem で作成されています。</translation>
    </message>
    <message>
        <source>Update Tandem. The file has not been changed.</source>
        <translation>Tandem を更新してください。ファイルは変更されていません。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻す変更はありません。</translation>
    </message>
    <message>
        <source>The run that was cut off is now finished.</source>
        <translation>中断されていた処理が完了しました。</translation>
    </message>
    <message>
        <source>The run that was cut off cannot be finished, because %1 is gone.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 がなくなっているため、中断された処理を完了できません。</translation>
    </message>
    <message>
        <source>Undo it instead: open Tandem, or run &quot;tandem-cli recover --undo&quot;.</source>
        <translation>代わりに元に戻してください。Tandem を開くか、「tandem-cli recover --undo」を実行します。</translation>
    </message>
    <message>
        <source>An earlier run was cut off before it finished.</source>
        <translation>以前の処理が途中で中断されています。</translation>
    </message>
    <message>
        <source>Finish it or undo it: open Tandem, or run &quot;tandem-cli recover --finish&quot; or &quot;tandem-cli recover --undo&quot;.</source>
        <translation>最後まで実行するか、元に戻してください。Tandem の画面で操作するか、コマンドを使う場合は「tandem-cli recover --finish」または「tandem-cli recover --undo」を実行します。</translation>
    </message>
    <message>
        <source>Someone else has changed %1 in the meantime, so it is left as it is.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 はその後 Tandem 以外によって変更されているため、そのままにします。</translation>
    </message>
    <message>
        <source>%1 is attached.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 は接続されています。</translation>
    </message>
    <message>
        <source>Windows keeps a second, old entry for %1, from another port or slot.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Windows に、別のポートまたはスロットで使ったときの %1 の古い登録が残っています。</translation>
    </message>
    <message>
        <source>That is usually harmless. If the card&apos;s driver misbehaves, choose View and Show hidden devices in Device Manager, and uninstall the greyed entry.</source>
        <translation>通常は問題ありません。カードのドライバーの動作がおかしい場合は、デバイス マネージャーで [表示]、[非表示のデバイスの表示] の順に選択し、薄く表示された項目をアンインストールしてください。</translation>
    </message>
    <message>
        <source>Windows remembers %1, which is not attached now.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 は Windows に登録されていますが、現在は接続されていません。</translation>
    </message>
    <message>
        <source>If it should be, check its power and cable, and restart the PC with it attached. If it is gone for good, choose View and Show hidden devices in Device Manager, and uninstall the greyed entry.</source>
        <translation>接続しているはずの場合は、電源とケーブルを確認し、接続したまま PC を再起動してください。今後使わない場合は、デバイス マネージャーで [表示]、[非表示のデバイスの表示] の順に選択し、薄く表示された項目をアンインストールしてください。</translation>
    </message>
    <message>
        <source>%1 is joined by only %2 of its %3 PCIe lanes.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>%1 は、PCIe の %3 レーンのうち %2 レーンだけで接続されています。</translation>
    </message>
    <message>
        <source>That is normal in a small slot, and slows only the loading of data. Otherwise reseat the card, and check any riser or dock cable.</source>
        <translation>レーン数の少ないスロットでは正常で、遅くなるのはデータの読み込みだけです。それ以外の場合は、カードを挿し直し、ライザーやドックのケーブルを確認してください。</translation>
    </message>
    <message>
        <source>The driver of %1 is older than ROCm %2 asks for.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1 のドライバーは、ROCm %2 が必要とするバージョンより古いものです。</translation>
    </message>
    <message>
        <source>Install Adrenalin %3 or later from %4 and restart the PC.</source>
        <extracomment>%3 = release, %4 = link</extracomment>
        <translation>%4 から Adrenalin %3 以降をインストールし、PC を再起動してください。</translation>
    </message>
    <message>
        <source>%1 has Adrenalin %2, on which some ROCm programs are reported to hang or fail.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1 は Adrenalin %2 を使用しています。このバージョンでは、一部の ROCm プログラムが応答しなくなったり失敗したりすると報告されています。</translation>
    </message>
    <message>
        <source>Install a newer driver from %3 and restart the PC.</source>
        <extracomment>%3 = link</extracomment>
        <translation>%3 から新しいドライバーをインストールし、PC を再起動してください。</translation>
    </message>
    <message>
        <source>The driver of %1 is too old to bring %2, which programs built for this ROCm need.</source>
        <extracomment>%1 = GPU, %2 = file</extracomment>
        <translation>%1 のドライバーは古いため、この ROCm 用にビルドされたプログラムに必要な %2 が含まれていません。</translation>
    </message>
    <message>
        <source>The amdgpu driver is not running %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 は amdgpu ドライバーで動作していません。</translation>
    </message>
    <message>
        <source>Load it with &quot;sudo modprobe amdgpu&quot;. If that fails, update the kernel and its firmware package.</source>
        <translation>「sudo modprobe amdgpu」でドライバーを読み込んでください。失敗する場合は、カーネルとそのファームウェアパッケージを更新してください。</translation>
    </message>
    <message>
        <source>Windows offers this WSL no GPU.</source>
        <translation>Windows からこの WSL に GPU が提供されていません。</translation>
    </message>
    <message>
        <source>Install AMD&apos;s driver in Windows, run &quot;wsl --update&quot;, and make sure that this distribution runs as WSL 2.</source>
        <translation>Windows に AMD のドライバーをインストールして「wsl --update」を実行し、このディストリビューションが WSL 2 で動作していることを確認してください。</translation>
    </message>
    <message>
        <source>You may not open %1, through which ROCm reaches a GPU.</source>
        <extracomment>%1 = file</extracomment>
        <translation>ROCm が GPU へのアクセスに使う %1 を開く権限がありません。</translation>
    </message>
    <message>
        <source>Add yourself to the groups render and video, and log in again.</source>
        <translation>自分を render グループと video グループに追加し、ログインし直してください。</translation>
    </message>
    <message>
        <source>%1 is not there, and ROCm reaches a GPU through it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>ROCm が GPU へのアクセスに使う %1 がありません。</translation>
    </message>
    <message>
        <source>In a container, pass in /dev/kfd and /dev/dri. Otherwise update the kernel.</source>
        <translation>コンテナーの場合は、/dev/kfd と /dev/dri を渡してください。それ以外の場合は、カーネルを更新してください。</translation>
    </message>
    <message>
        <source>A GPU stopped answering, and Windows reset its driver. Resets in the last %2 days: %1.</source>
        <extracomment>%1 = number, %2 = days</extracomment>
        <translation>GPU が応答しなくなり、Windows がドライバーをリセットしました。過去 %2 日間のリセット回数: %1。</translation>
    </message>
    <message>
        <source>Undo any overclock, try smaller batches, and update the AMD driver. Windows allows a piece of GPU work %3 s; for long ones, AMD advises raising TdrDelay.</source>
        <extracomment>%3 = seconds</extracomment>
        <translation>オーバークロックを解除し、バッチサイズを小さくして、AMD ドライバーを更新してください。Windows が 1 回の GPU 処理に認める時間は %3 秒です。時間のかかる処理には、AMD は TdrDelay を大きくすることを推奨しています。</translation>
    </message>
    <message>
        <source>A GPU stopped answering, and the kernel reset it. Resets since start-up: %1.</source>
        <extracomment>%1 = number</extracomment>
        <translation>GPU が応答しなくなり、カーネルがリセットしました。起動後のリセット回数: %1。</translation>
    </message>
    <message>
        <source>Undo any overclock, try smaller batches, and update the kernel and its firmware package.</source>
        <translation>オーバークロックを解除し、バッチサイズを小さくして、カーネルとそのファームウェアパッケージを更新してください。</translation>
    </message>
    <message>
        <source>The system&apos;s log shows no recent GPU reset.</source>
        <translation>システムのログに、最近の GPU リセットの記録はありません。</translation>
    </message>
    <message>
        <source>The system&apos;s log could not be read, so GPU resets are not known.</source>
        <translation>システムのログを読み取れなかったため、GPU リセットの有無は不明です。</translation>
    </message>
    <message>
        <source>%1 has %2 of the memory, which leaves the system only %3. Large models are loaded through that rest, and may not fit.</source>
        <extracomment>%1 = GPU, %2 = size, %3 = other size</extracomment>
        <translation>%1 にメモリのうち %2 が割り当てられており、システムには %3 しか残っていません。大きなモデルはこの残りのメモリを経由して読み込まれるため、収まらないことがあります。</translation>
    </message>
    <message>
        <source>Split the memory evenly, under Variable Graphics Memory in AMD Software or in the firmware.</source>
        <translation>AMD Software の [可変グラフィックス メモリ] またはファームウェアで、メモリを半分ずつに割り当ててください。</translation>
    </message>
    <message>
        <source>%1 has only %2 of memory of its own, and some programs reject such a GPU.</source>
        <extracomment>%1 = GPU, %2 = size</extracomment>
        <translation>%1 の専用メモリは %2 しかありません。このような GPU を受け付けないプログラムもあります。</translation>
    </message>
    <message>
        <source>Give it more, under Variable Graphics Memory in AMD Software or in the firmware.</source>
        <translation>AMD Software の [可変グラフィックス メモリ] またはファームウェアで、割り当てを増やしてください。</translation>
    </message>
    <message>
        <source>HIP finds no GPU in this WSL.</source>
        <translation>この WSL では、HIP が GPU を検出できません。</translation>
    </message>
    <message>
        <source>Install AMD&apos;s librocdxg and a Windows driver that supports it. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1.</source>
        <translation>AMD の librocdxg と、それに対応する Windows ドライバーをインストールしてください。ROCm 7.13 より前のバージョンでは、HSA_ENABLE_DXG_DETECTION=1 も設定してください。</translation>
    </message>
    <message>
        <source>Smart App Control or a company policy blocked %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>スマート アプリ コントロールまたは会社のポリシーによって、%1 がブロックされました。</translation>
    </message>
    <message>
        <source>Look in Windows Security, under App &amp; browser control, or ask your administrator. Turning it off lowers the PC&apos;s protection, so Tandem leaves the choice to you.</source>
        <translation>Windows セキュリティの [アプリとブラウザー コントロール] を確認するか、管理者に問い合わせてください。オフにすると PC の保護が弱まるため、Tandem は変更しません。ご自身で判断してください。</translation>
    </message>
    <message>
        <source>The installed PyTorch has no kernels for %1 (%2).</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>インストールされている PyTorch には、%1 (%2) 用のカーネルがありません。</translation>
    </message>
    <message>
        <source>Run the Install step with PyTorch ticked, or &quot;tandem-cli install --torch&quot;.</source>
        <translation>PyTorch を選択して [インストール] ステップを実行するか、「tandem-cli install --torch」を実行してください。</translation>
    </message>
    <message>
        <source>The matrix library of %3 has no kernels for %1 (%2).</source>
        <extracomment>%1 = GPU, %2 = target, %3 = ROCm stack</extracomment>
        <translation>%3 の行列ライブラリには、%1 (%2) 用のカーネルがありません。</translation>
    </message>
    <message>
        <source>Use a ROCm release that supports this GPU. On Windows, the unified layout installs one.</source>
        <translation>この GPU に対応した ROCm リリースを使用してください。Windows では、統合構成を選ぶとインストールされます。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ headers are not installed. Compiling HIP code needs them, and so do some models, which compile kernels as they run.</source>
        <translation>Microsoft の C++ ヘッダーがインストールされていません。HIP コードのコンパイルに必要なほか、実行中にカーネルをコンパイルする一部のモデルにも必要です。</translation>
    </message>
    <message>
        <source>Install Visual Studio Build Tools with &quot;Desktop development with C++&quot;.</source>
        <translation>[C++ によるデスクトップ開発] を選択して、Visual Studio Build Tools をインストールしてください。</translation>
    </message>
    <message>
        <source>The newest GCC, version %1, has no C++ headers, so ROCm&apos;s compiler finds none.</source>
        <extracomment>%1 = version</extracomment>
        <translation>最も新しい GCC (バージョン %1) に C++ ヘッダーがないため、ROCm のコンパイラがヘッダーを見つけられません。</translation>
    </message>
    <message>
        <source>Install that version&apos;s C++ library, such as the package libstdc++-%1-dev.</source>
        <extracomment>%1 = version</extracomment>
        <translation>libstdc++-%1-dev パッケージなど、そのバージョンの C++ ライブラリをインストールしてください。</translation>
    </message>
    <message>
        <source>%1 has only %2 free, and pip unpacks its downloads there.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>pip がダウンロードしたファイルを展開する %1 には、空き領域が %2 しかありません。</translation>
    </message>
    <message>
        <source>Free some space, or move TEMP and PIP_CACHE_DIR to another drive.</source>
        <translation>空き領域を増やすか、TEMP と PIP_CACHE_DIR を別のドライブに変更してください。</translation>
    </message>
    <message>
        <source>Copies between the GPUs were not tried, because a GPU&apos;s memory is full.</source>
        <translation>GPU のメモリに空きがないため、GPU 間のコピーは試していません。</translation>
    </message>
    <message>
        <source>%1 needs %2, which Windows cannot find.</source>
        <extracomment>%1 = file, %2 = DLL</extracomment>
        <translation>%1 には %2 が必要ですが、Windows で見つかりません。</translation>
    </message>
    <message>
        <source>Install the latest Visual C++ Redistributable. If that does not help, reinstall %3.</source>
        <extracomment>%3 = ROCm stack</extracomment>
        <translation>最新の Visual C++ 再頒布可能パッケージをインストールしてください。解決しない場合は、%3 を再インストールしてください。</translation>
    </message>
    <message>
        <source>PyTorch cannot load, because a DLL that it needs is missing.</source>
        <translation>必要な DLL がないため、PyTorch を読み込めません。</translation>
    </message>
    <message>
        <source>Install the latest Visual C++ Redistributable, and run &quot;tandem-cli install --torch&quot;.</source>
        <translation>最新の Visual C++ 再頒布可能パッケージをインストールし、「tandem-cli install --torch」を実行してください。</translation>
    </message>
    <message>
        <source>A program that brings no HIP runtime of its own gets %1, which is not the version of %2. Path cannot change that; PyTorch is not affected.</source>
        <extracomment>%1 = file, %2 = ROCm stack</extracomment>
        <translation>HIP ランタイムを同梱していないプログラムは %1 を使用しますが、これは %2 のバージョンとは異なります。Path では変更できません。PyTorch には影響しません。</translation>
    </message>
    <message>
        <source>If such a program fails, copy amdhip64, amd_comgr and rocm_kpack from %3 into its folder.</source>
        <extracomment>%3 = folder</extracomment>
        <translation>そのようなプログラムが失敗する場合は、%3 にある amdhip64、amd_comgr、rocm_kpack を、そのプログラムのフォルダーにコピーしてください。</translation>
    </message>
    <message>
        <source>The package index offers ROCm %1 for these GPUs.</source>
        <extracomment>%1 = version</extracomment>
        <translation>パッケージインデックスでは、これらの GPU 用に ROCm %1 が提供されています。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ build tools %1 are too new for the compiler of %2.</source>
        <extracomment>%1 = version, %2 = ROCm stack</extracomment>
        <translation>Microsoft の C++ ビルドツール %1 は、%2 のコンパイラには新しすぎます。</translation>
    </message>
    <message>
        <source>To compile with it, add the toolset 14.44 in the Visual Studio Installer and select that, or use a newer ROCm.</source>
        <translation>このコンパイラを使うには、Visual Studio Installer でツールセット 14.44 を追加して選択してください。または、より新しい ROCm を使用してください。</translation>
    </message>
    <message>
        <source>Data that was copied from %1 to %2 arrived changed, with no error. A model that is split over them would write nonsense.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>%1 から %2 にコピーしたデータが、エラーが出ないまま変化していました。これらの GPU にモデルを分割すると、意味のない内容が出力されます。</translation>
    </message>
    <message>
        <source>Keep each model on one GPU, or build llama.cpp with GGML_CUDA_NO_PEER_COPY=ON. Update the AMD driver and ROCm.</source>
        <translation>各モデルを 1 つの GPU だけで実行するか、GGML_CUDA_NO_PEER_COPY=ON を指定して llama.cpp をビルドしてください。また、AMD ドライバーと ROCm を更新してください。</translation>
    </message>
    <message>
        <source>No HIP runtime (libamdhip64.so) was found.</source>
        <translation>HIP ランタイム (libamdhip64.so) が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Install ROCm, or set ROCM_PATH to its folder.</source>
        <translation>ROCm をインストールするか、ROCM_PATH に ROCm のフォルダーを設定してください。</translation>
    </message>
    <message>
        <source>%1 has %2 of its %3 in use already, so another model will not fit.</source>
        <extracomment>%1 = GPU, %2 = size, %3 = other size</extracomment>
        <translation>%1 は %3 のうち %2 を既に使用しているため、別のモデルは収まりません。</translation>
    </message>
    <message>
        <source>Close the programs that use it, or unload their models.</source>
        <translation>この GPU を使用しているプログラムを終了するか、そのモデルをアンロードしてください。</translation>
    </message>
    <message>
        <source>The GPUs have no peer access, which is normal. Data between them passes through the host&apos;s memory, and arrived right.</source>
        <translation>GPU 間のピアアクセスはありませんが、これは正常です。GPU 間のデータはホストのメモリを経由し、正しく届きました。</translation>
    </message>
    <message>
        <source>Copying data from one GPU to another fails.</source>
        <translation>GPU 間のデータのコピーに失敗します。</translation>
    </message>
    <message>
        <source>ROCm is not installed in %1 yet.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 には、まだ ROCm がインストールされていません。</translation>
    </message>
    <message>
        <source>Go through Tandem&apos;s steps, or run &quot;tandem-cli setup&quot;.</source>
        <translation>Tandem のステップを順に進めるか、「tandem-cli setup」を実行してください。</translation>
    </message>
    <message>
        <source>A program that brings no HIP runtime of its own gets %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>HIP ランタイムを同梱していないプログラムは %1 を使用します。</translation>
    </message>
    <message>
        <source>PyTorch %1 was built without torch.distributed. Some libraries fail for that, even on one GPU.</source>
        <extracomment>%1 = version</extracomment>
        <translation>PyTorch %1 は torch.distributed なしでビルドされています。そのため、GPU を 1 つしか使わない場合でも、一部のライブラリは動作しません。</translation>
    </message>
    <message>
        <source>Update a library that names torch.distributed in its error, and run one process for each GPU.</source>
        <translation>エラーに torch.distributed と表示されるライブラリは更新し、GPU ごとに 1 つのプロセスを実行してください。</translation>
    </message>
    <message>
        <source>PyTorch is installed, but cannot be imported.</source>
        <translation>PyTorch はインストールされていますが、インポートできません。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli install --torch&quot;. If that does not help, its last lines say why.</source>
        <translation>「tandem-cli install --torch」を実行してください。解決しない場合は、出力の最後の数行で理由を確認できます。</translation>
    </message>
    <message>
        <source>PyTorch %1 is built for ROCm.</source>
        <extracomment>%1 = version</extracomment>
        <translation>PyTorch %1 は ROCm 用のビルドです。</translation>
    </message>
    <message>
        <source>PyTorch %1 is built for the CPU or for NVIDIA, and cannot use an AMD GPU.</source>
        <extracomment>%1 = version</extracomment>
        <translation>PyTorch %1 は CPU 用または NVIDIA 用のビルドのため、AMD GPU を使用できません。</translation>
    </message>
    <message>
        <source>These do not come from the same build as PyTorch %1: %2.</source>
        <extracomment>%1 = version, %2 = packages</extracomment>
        <translation>次のパッケージは、PyTorch %1 と同じビルドのものではありません: %2。</translation>
    </message>
    <message>
        <source>The Python in %1 no longer runs.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 の Python が動作しなくなっています。</translation>
    </message>
    <message>
        <source>Run the Install step, or &quot;tandem-cli install&quot;. It mends the venv and keeps its packages.</source>
        <translation>[インストール] ステップまたは「tandem-cli install」を実行してください。パッケージを残したまま venv を修復します。</translation>
    </message>
    <message>
        <source>The venv in %1 was moved. Its programs still look for %2.</source>
        <extracomment>%1 = folder, %2 = file</extracomment>
        <translation>%1 の venv は移動されています。その中のプログラムは、今も %2 を参照しています。</translation>
    </message>
    <message>
        <source>Move it back. Or rename it, and run the Install step to make a new one in its place.</source>
        <translation>元の場所に戻してください。または、名前を変更してから [インストール] ステップを実行し、同じ場所に新しく作成してください。</translation>
    </message>
    <message>
        <source>ROCm %1 is installed in %2.</source>
        <extracomment>%1 = version, %2 = folder</extracomment>
        <translation>ROCm %1 が %2 にインストールされています。</translation>
    </message>
    <message>
        <source>Windows uses code page %1, in which some Python tools misread other programs&apos; output.</source>
        <extracomment>%1 = number</extracomment>
        <translation>Windows はコードページ %1 を使用しています。このコードページでは、一部の Python ツールがほかのプログラムの出力を正しく読み取れません。</translation>
    </message>
    <message>
        <source>Set the variable PYTHONUTF8 to 1.</source>
        <translation>環境変数 PYTHONUTF8 を 1 に設定してください。</translation>
    </message>
    <message>
        <source>Programs do not number the GPUs alike, so one number can mean different cards.</source>
        <translation>GPU の番号の付け方がプログラムによって異なるため、同じ番号が別のカードを指すことがあります。</translation>
    </message>
    <message>
        <source>Name a GPU by its PCI address, as &quot;tandem-cli run --gpu&quot; does, and look up each program&apos;s own number for it.</source>
        <translation>「tandem-cli run --gpu」と同じように GPU を PCI アドレスで特定し、各プログラムでの番号を確認してください。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION makes the GPU run the code of %1, which is of its own generation.</source>
        <extracomment>%1 = target</extracomment>
        <translation>HSA_OVERRIDE_GFX_VERSION により、GPU は同じ世代の %1 用のコードを実行します。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION is set, but does nothing on Windows.</source>
        <translation>HSA_OVERRIDE_GFX_VERSION が設定されていますが、Windows では効果がありません。</translation>
    </message>
    <message>
        <source>Remove the variable, and use a build that has kernels for your GPU.</source>
        <translation>この環境変数を削除し、お使いの GPU 用のカーネルを含むビルドを使用してください。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION makes unlike GPUs all show up as %1, so at least one gets code that it cannot run.</source>
        <extracomment>%1 = target</extracomment>
        <translation>HSA_OVERRIDE_GFX_VERSION により、種類の異なる GPU がすべて %1 として認識されるため、少なくとも 1 つには実行できないコードが渡されます。</translation>
    </message>
    <message>
        <source>Unset the variable, or set it only for a program that sees one GPU.</source>
        <translation>この環境変数の設定を解除するか、GPU を 1 つだけ認識するプログラムに限って設定してください。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION makes the GPU show up as %1, which is of another generation, so it gets code that it cannot run.</source>
        <extracomment>%1 = target</extracomment>
        <translation>HSA_OVERRIDE_GFX_VERSION により、GPU が別の世代の %1 として認識されるため、実行できないコードが渡されます。</translation>
    </message>
    <message>
        <source>Unset the variable.</source>
        <translation>この環境変数の設定を解除してください。</translation>
    </message>
    <message>
        <source>%1 is hidden from every program by %2.</source>
        <extracomment>%1 = GPU, %2 = variable</extracomment>
        <translation>%2 により、%1 がどのプログラムからも見えなくなっています。</translation>
    </message>
    <message>
        <source>Remove that variable, and choose a GPU for each program instead.</source>
        <translation>その環境変数を削除し、代わりにプログラムごとに GPU を選択してください。</translation>
    </message>
    <message>
        <source>%1 hides all GPUs from every program.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 により、すべての GPU がどのプログラムからも見えなくなっています。</translation>
    </message>
    <message>
        <source>Remove that variable.</source>
        <translation>その環境変数を削除してください。</translation>
    </message>
    <message>
        <source>No variable hides a GPU.</source>
        <translation>GPU を隠している環境変数はありません。</translation>
    </message>
    <message>
        <source>%1 names one ROCm, while the hipcc that a new terminal finds, %2, belongs to another.</source>
        <extracomment>%1 = variable, %2 = path</extracomment>
        <translation>%1 が指す ROCm と、新しいターミナルで見つかる hipcc (%2) が属する ROCm が異なります。</translation>
    </message>
    <message>
        <source>Make %1 name the ROCm of that hipcc, or remove it.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 がその hipcc の ROCm を指すようにするか、この環境変数を削除してください。</translation>
    </message>
    <message>
        <source>Programs see %1 beside %2. They may take it, or fail because they have no code for it.</source>
        <extracomment>%1 = iGPU, %2 = dGPU</extracomment>
        <translation>プログラムからは %2 に加えて %1 も見えています。そちらが使われたり、対応するコードがないために失敗したりすることがあります。</translation>
    </message>
    <message>
        <source>%1 names GPUs by UUID, which Tandem cannot match to them.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 は GPU を UUID で指定しているため、Tandem ではどの GPU かを判別できません。</translation>
    </message>
    <message>
        <source>%1 names %2, which is not there.</source>
        <extracomment>%1 = variable, %2 = path</extracomment>
        <translation>%1 は、存在しない %2 を指しています。</translation>
    </message>
    <message>
        <source>Remove it from your environment variables, or install that ROCm again.</source>
        <translation>環境変数から削除するか、その ROCm をもう一度インストールしてください。</translation>
    </message>
    <message>
        <source>The folder %1 has characters outside plain English. MIOpen keeps its files there, and can fail to open them.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>フォルダー %1 には、半角英数字以外の文字が含まれています。MIOpen はここにファイルを保存するため、開けないことがあります。</translation>
    </message>
    <message>
        <source>If a model fails with a MIOpen error, try setting MIOPEN_CUSTOM_CACHE_DIR and TEMP to folders with plain names.</source>
        <translation>モデルが MIOpen のエラーで失敗する場合は、MIOPEN_CUSTOM_CACHE_DIR と TEMP に、半角英数字だけの名前のフォルダーを設定してみてください。</translation>
    </message>
    <message>
        <source>The proxy in %1 is not a plain http:// address. Most proxies speak nothing else, and pip then fails.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>%1 のプロキシは、通常の http:// アドレスではありません。ほとんどのプロキシはそれ以外に対応しておらず、その場合 pip は失敗します。</translation>
    </message>
    <message>
        <source>Check the address with whoever runs the proxy, or remove the setting.</source>
        <translation>プロキシの管理者にアドレスを確認するか、この設定を削除してください。</translation>
    </message>
    <message>
        <source>The package index cannot be reached through the proxy in %1.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>%1 のプロキシ経由では、パッケージインデックスに接続できません。</translation>
    </message>
    <message>
        <source>Start that proxy, or correct or remove the setting.</source>
        <translation>そのプロキシを起動するか、設定を修正または削除してください。</translation>
    </message>
    <message>
        <source>%1 names a SOCKS proxy, which pip cannot use without an extra package.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>%1 には SOCKS プロキシが指定されていますが、pip で使うには追加のパッケージが必要です。</translation>
    </message>
    <message>
        <source>Give the proxy&apos;s HTTP address instead, or remove the setting.</source>
        <translation>代わりにプロキシの HTTP アドレスを指定するか、この設定を削除してください。</translation>
    </message>
    <message>
        <source>%1 sends pip to PyTorch&apos;s own ROCm index, which has packages for Linux only.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>%1 により、pip は PyTorch 公式の ROCm インデックスを参照しますが、そこには Linux 用のパッケージしかありません。</translation>
    </message>
    <message>
        <source>A report cannot be saved as %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>レポートを %1 という名前では保存できません。</translation>
    </message>
    <message>
        <source>End the name in .json or .md.</source>
        <translation>名前の末尾を .json または .md にしてください。</translation>
    </message>
    <message>
        <source>It is mended. Terminals and programs that are open now keep their old variables until you start them again.</source>
        <translation>修正しました。現在開いているターミナルやプログラムは、起動し直すまで以前の環境変数のままです。</translation>
    </message>
    <message>
        <source>The change was made, but some of the trouble is left.</source>
        <translation>変更を行いましたが、問題の一部が残っています。</translation>
    </message>
    <message>
        <source>Tandem does not change most variables that are set for all users. Edit them in Windows&apos; settings, under Environment Variables.</source>
        <translation>すべてのユーザー用に設定された環境変数のほとんどは、Tandem では変更しません。Windows の設定の [環境変数] で編集してください。</translation>
    </message>
    <message>
        <source>Tandem cannot mend %1 by itself.</source>
        <extracomment>%1 = id</extracomment>
        <translation>%1 は、Tandem では自動的に修正できません。</translation>
    </message>
    <message>
        <source>%2</source>
        <extracomment>%2 = advice</extracomment>
        <translation>%2</translation>
    </message>
    <message>
        <source>No known cause of trouble was found.</source>
        <translation>既知の問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>If a program still fails, have Tandem explain its log, and test the GPUs with the Validate step or &quot;tandem-cli validate&quot;.</source>
        <translation>それでもプログラムが失敗する場合は、そのログを Tandem で解析し、[検証] ステップまたは「tandem-cli validate」で GPU をテストしてください。</translation>
    </message>
    <message>
        <source>Programs for your NVIDIA card read CUDA_VISIBLE_DEVICES too. Without it, they see every NVIDIA card.</source>
        <translation>NVIDIA カード用のプログラムも CUDA_VISIBLE_DEVICES を参照します。この環境変数がないと、すべての NVIDIA カードが見えるようになります。</translation>
    </message>
    <message>
        <source>This PC does not have the trouble %1, so there is nothing to mend.</source>
        <extracomment>%1 = id</extracomment>
        <translation>この PC には %1 の問題がないため、修正するものはありません。</translation>
    </message>
    <message>
        <source>The disk is full, so %1 could not be written.</source>
        <extracomment>%1 = file</extracomment>
        <translation>ディスクに空きがないため、%1 を書き込めませんでした。</translation>
    </message>
    <message>
        <source>Free some space on that drive, and install again; the download goes on where it stopped.</source>
        <translation>そのドライブの空き領域を増やして、もう一度インストールしてください。ダウンロードは続きから再開されます。</translation>
    </message>
    <message>
        <source>The connection broke again and again while %1 was coming.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 のダウンロード中に、接続が繰り返し切断されました。</translation>
    </message>
    <message>
        <source>Check the internet connection. Install again; the download goes on where it stopped.</source>
        <translation>インターネット接続を確認して、もう一度インストールしてください。ダウンロードは続きから再開されます。</translation>
    </message>
    <message>
        <source>%1 came damaged: it is not a whole archive.</source>
        <extracomment>%1 = file</extracomment>
        <translation>ダウンロードした %1 は破損しており、完全なアーカイブではありません。</translation>
    </message>
    <message>
        <source>It has been discarded. Try again later, or use another index.</source>
        <translation>このファイルは破棄しました。後でもう一度試すか、別のインデックスを使用してください。</translation>
    </message>
    <message>
        <source>%1 does not match the SHA-256 that is published for it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 は、公開されている SHA-256 と一致しません。</translation>
    </message>
    <message>
        <source>It came so twice, and has been discarded. Try again later, or use another index.</source>
        <translation>2 回とも一致しなかったため、破棄しました。後でもう一度試すか、別のインデックスを使用してください。</translation>
    </message>
    <message>
        <source>The server would not give %1 (HTTP %2).</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>サーバーから %1 を取得できませんでした (HTTP %2)。</translation>
    </message>
    <message>
        <source>The index lists a file that is gone or closed. Try again later, or use another index.</source>
        <translation>インデックスに載っているファイルが、削除されたか非公開になっています。後でもう一度試すか、別のインデックスを使用してください。</translation>
    </message>
    <message>
        <source>The server stayed too busy, or too broken, to give %1 (HTTP %2).</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>サーバーの混雑または障害が続いたため、%1 を取得できませんでした (HTTP %2)。</translation>
    </message>
    <message>
        <source>Wait a while. Install again; the download goes on where it stopped.</source>
        <translation>しばらく待ってから、もう一度インストールしてください。ダウンロードは続きから再開されます。</translation>
    </message>
    <message>
        <source>%1 will be downloaded. Installed, the new packages take about %2.</source>
        <extracomment>%1 = size, %2 = other size</extracomment>
        <translation>%1 をダウンロードします。インストール後、新しいパッケージは約 %2 を使用します。</translation>
    </message>
    <message>
        <source>The server stopped sending %1, again and again.</source>
        <extracomment>%1 = file</extracomment>
        <translation>サーバーからの %1 の送信が繰り返し停止しました。</translation>
    </message>
    <message>
        <source>This index gives no SHA-256 for some files. They are checked by their size and by the archive&apos;s own checksums instead.</source>
        <translation>このインデックスでは、一部のファイルに SHA-256 がありません。それらは代わりに、サイズとアーカイブ内のチェックサムで確認します。</translation>
    </message>
    <message>
        <source>ROCm %1 asks for AMD driver %2 or later, and %3 has an older one. The index has no release for that driver.</source>
        <extracomment>%1 = version, %2 = driver version, %3 = GPU</extracomment>
        <translation>ROCm %1 には AMD ドライバー %2 以降が必要ですが、%3 のドライバーはそれより古いものです。インデックスには、そのドライバー用のリリースがありません。</translation>
    </message>
    <message>
        <source>ROCm %1 asks for AMD driver %2 or later, and %3 has an older one.</source>
        <extracomment>%1 = version, %2 = driver version, %3 = GPU</extracomment>
        <translation>ROCm %1 には AMD ドライバー %2 以降が必要ですが、%3 のドライバーはそれより古いものです。</translation>
    </message>
    <message>
        <source>Update the driver from %4 and restart, or pick ROCm %5, the newest that fits it.</source>
        <extracomment>%4 = link, %5 = older version</extracomment>
        <translation>%4 からドライバーを更新して再起動するか、現在のドライバーで使える最新版の ROCm %5 を選択してください。</translation>
    </message>
    <message>
        <source>ROCm %1 asks for AMD driver %2 or later, and %3 has an older one. So ROCm %5 is chosen, the newest that fits it.</source>
        <extracomment>%1 = version, %2 = driver version, %3 = GPU, %5 = older version</extracomment>
        <translation>ROCm %1 には AMD ドライバー %2 以降が必要ですが、%3 のドライバーはそれより古いものです。そのため、現在のドライバーで使える最新版の ROCm %5 を選択しました。</translation>
    </message>
    <message>
        <source>To get the newest ROCm instead, first update the driver from %4 and restart.</source>
        <extracomment>%4 = link</extracomment>
        <translation>最新の ROCm を使うには、先に %4 からドライバーを更新し、再起動してください。</translation>
    </message>
    <message>
        <source>%1 could not be removed or replaced.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 の削除または置き換えができませんでした。</translation>
    </message>
    <message>
        <source>Close the programs and terminals that use it, and try again.</source>
        <translation>これを使用しているプログラムやターミナルを閉じて、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 names a file outside the folder that it belongs in, so nothing is taken from it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 は本来のフォルダーの外にあるファイルを指しているため、その内容は一切使用しません。</translation>
    </message>
    <message>
        <source>Use another index, and tell whoever runs this one.</source>
        <translation>別のインデックスを使用し、このインデックスの管理者に連絡してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an https or http address, nor a folder that exists.</source>
        <extracomment>%1 = name</extracomment>
        <translation>「%1」は、https や http のアドレスでも、存在するフォルダーでもありません。</translation>
    </message>
    <message>
        <source>Give the address or folder of a package index, or one of: %2.</source>
        <extracomment>%2 = choices</extracomment>
        <translation>パッケージインデックスのアドレスかフォルダー、または次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>%1 asks for a name and password, or did not accept the ones given.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1 がユーザー名とパスワードを要求しているか、指定されたものを受け付けませんでした。</translation>
    </message>
    <message>
        <source>Put them in the address, as in https://NAME:PASSWORD@server/path.</source>
        <translation>https://NAME:PASSWORD@server/path のように、アドレスに含めて指定してください。</translation>
    </message>
    <message>
        <source>%1 did not answer as a package index does.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1 からの応答は、パッケージインデックスのものではありませんでした。</translation>
    </message>
    <message>
        <source>Check the address, or use another index.</source>
        <translation>アドレスを確認するか、別のインデックスを使用してください。</translation>
    </message>
    <message>
        <source>%1 cannot be reached, so the files that were downloaded earlier are used.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1 に接続できないため、以前にダウンロードしたファイルを使用します。</translation>
    </message>
    <message>
        <source>%1 gave a web page where a package should be. The network most likely wants you to sign in.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1 から、パッケージではなく Web ページが返されました。ネットワークへのサインインが必要と思われます。</translation>
    </message>
    <message>
        <source>Open any web site in a browser, sign in, and try again.</source>
        <translation>ブラウザーで任意の Web サイトを開いてサインインし、もう一度お試しください。</translation>
    </message>
    <message>
        <source>ROCm %1 is chosen. Versions for these GPUs: %2.</source>
        <extracomment>%1 = version, %2 = versions</extracomment>
        <translation>ROCm %1 が選択されています。これらの GPU で使えるバージョン: %2。</translation>
    </message>
    <message>
        <source>ROCm %1 is not on the index for these GPUs.</source>
        <extracomment>%1 = version</extracomment>
        <translation>インデックスに、これらの GPU 用の ROCm %1 はありません。</translation>
    </message>
    <message>
        <source>Pick one of these: %2.</source>
        <extracomment>%2 = versions</extracomment>
        <translation>次のいずれかを選択してください: %2。</translation>
    </message>
    <message>
        <source>No triton-windows was found for torch %1 and this Python.</source>
        <extracomment>%1 = version</extracomment>
        <translation>torch %1 とこの Python に対応する triton-windows が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Install without Triton.</source>
        <translation>Triton なしでインストールしてください。</translation>
    </message>
    <message>
        <source>A per-family index serves one family of GPUs, and cannot serve %1.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>ファミリ別のインデックスは 1 つの GPU ファミリ専用のため、%1 には対応できません。</translation>
    </message>
    <message>
        <source>Use AMD&apos;s current index, which serves all at once, or tick the GPUs of one family only.</source>
        <translation>すべてのファミリにまとめて対応する AMD の現行インデックスを使用するか、1 つのファミリの GPU だけを選択してください。</translation>
    </message>
    <message>
        <source>%1 has no ROCm with kernels for %2.</source>
        <extracomment>%1 = index, %2 = GPUs</extracomment>
        <translation>%1 には、%2 用のカーネルを含む ROCm がありません。</translation>
    </message>
    <message>
        <source>Use an index that carries this GPU, or untick the GPU.</source>
        <translation>この GPU に対応するインデックスを使用するか、この GPU の選択を解除してください。</translation>
    </message>
    <message>
        <source>%1 has no matching set of torch, torchvision and torchaudio for %2.</source>
        <extracomment>%1 = index, %2 = GPUs</extracomment>
        <translation>%1 には、%2 に対応する torch、torchvision、torchaudio の組み合わせがありません。</translation>
    </message>
    <message>
        <source>Use another index, or install without PyTorch.</source>
        <translation>別のインデックスを使用するか、PyTorch なしでインストールしてください。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルされました。</translation>
    </message>
    <message>
        <source>The later steps can be planned only once ROCm is installed.</source>
        <translation>以降のステップの実行計画は、ROCm のインストール後でないと作成できません。</translation>
    </message>
    <message>
        <source>This works on Windows only, because it deals with a Windows environment.</source>
        <translation>この機能は Windows の環境を扱うため、Windows でのみ動作します。</translation>
    </message>
    <message>
        <source>To try it here, make a simulated PC with &quot;tandem-cli sandbox create DIR&quot; and add &quot;--sandbox DIR&quot;.</source>
        <translation>ここで試すには、「tandem-cli sandbox create DIR」で模擬 PC を作成し、「--sandbox DIR」を付けてください。</translation>
    </message>
    <message>
        <source>The step ran, but the PC is not yet as it should be.</source>
        <translation>ステップを実行しましたが、PC はまだ想定した状態になっていません。</translation>
    </message>
    <message>
        <source>Run the step again. Another program may have changed the same settings meanwhile.</source>
        <translation>ステップをもう一度実行してください。実行中に別のプログラムが同じ設定を変更した可能性があります。</translation>
    </message>
    <message>
        <source>%1</source>
        <extracomment>%1 = what is wrong</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli --help&quot; to see the commands and their options.</source>
        <translation>コマンドとオプションを確認するには、「tandem-cli --help」を実行してください。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli help %2&quot; to see its options and examples.</source>
        <extracomment>%2 = command</extracomment>
        <translation>オプションと例を確認するには、「tandem-cli help %2」を実行してください。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%2&quot;?</source>
        <extracomment>%2 = suggestion</extracomment>
        <translation>「%2」のことですか?</translation>
    </message>
    <message>
        <source>%1 is not in the form that Tandem expects.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 は、Tandem が想定している形式ではありません。</translation>
    </message>
    <message>
        <source>Correct the file or move it away. Tandem has not changed it.</source>
        <translation>ファイルを修正するか、別の場所に移動してください。Tandem はこのファイルを変更していません。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 はファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>Name a file inside it.</source>
        <translation>その中のファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 はテキストファイルではありません。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <extracomment>%1 = file, %2 = size</extracomment>
        <translation>%1 は上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>Keep only the part that matters, and try again.</source>
        <translation>必要な部分だけを残して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <extracomment>%1 = file, %2 = reason</extracomment>
        <translation>%1 を読み取れませんでした: %2</translation>
    </message>
    <message>
        <source>Check the name, and that you may open it.</source>
        <translation>名前が正しいことと、開く権限があることを確認してください。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be used, because of the &quot;%2&quot; in its name.</source>
        <extracomment>%1 = folder, %2 = character</extracomment>
        <translation>フォルダー %1 は、名前に「%2」が含まれているため使用できません。</translation>
    </message>
    <message>
        <source>Choose a simpler name, such as C:\rocm-sdk.</source>
        <translation>C:\rocm-sdk など、より単純な名前にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder on one of this PC&apos;s drives.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>「%1」は、この PC のドライブ上のフォルダーではありません。</translation>
    </message>
    <message>
        <source>Give a full path, such as C:\rocm-sdk.</source>
        <translation>C:\rocm-sdk のように、完全なパスを指定してください。</translation>
    </message>
    <message>
        <source>Windows would not show the variables in %1.</source>
        <extracomment>%1 = registry key</extracomment>
        <translation>%1 の環境変数を Windows から取得できませんでした。</translation>
    </message>
    <message>
        <source>Restart the PC and try again. Nothing was changed.</source>
        <translation>PC を再起動して、もう一度お試しください。何も変更されていません。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Tandem.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 は、より新しいバージョンの Tandem で作成されています。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <extracomment>%1 = file, %2 = reason</extracomment>
        <translation>%1 を書き込めませんでした: %2</translation>
    </message>
    <message>
        <source>Check that the drive has room, and that no other program or security software is holding it.</source>
        <translation>ドライブに空き領域があることと、ほかのプログラムやセキュリティソフトがこのファイルを使用していないことを確認してください。</translation>
    </message>
    <message>
        <source>There is no profile or file called &quot;%1&quot;.</source>
        <extracomment>%1 = name</extracomment>
        <translation>「%1」というプロファイルやファイルはありません。</translation>
    </message>
    <message>
        <source>Choose one of: %2.</source>
        <extracomment>%2 = choices</extracomment>
        <translation>次のいずれかを選択してください: %2。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%3&quot;? The profiles are: %2.</source>
        <extracomment>%2 = choices, %3 = suggestion</extracomment>
        <translation>「%3」のことですか? プロファイルは次のとおりです: %2。</translation>
    </message>
    <message>
        <source>A simulated PC is ready in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 に模擬 PC を作成しました。</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 は空ではありません。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder, so that nothing is overwritten.</source>
        <translation>上書きを避けるため、新しいフォルダーか空のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>There is no sandbox in &quot;%1&quot;.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>「%1」にサンドボックスはありません。</translation>
    </message>
    <message>
        <source>Make one with &quot;tandem-cli sandbox create DIR&quot;.</source>
        <translation>「tandem-cli sandbox create DIR」で作成してください。</translation>
    </message>
    <message>
        <source>There is no usable Python on the real PC, so the sandbox unpacks its packages itself and leaves out pip and ROCm&apos;s own tests.</source>
        <translation>実際の PC に使用できる Python がないため、サンドボックスがパッケージを直接展開し、pip と ROCm 付属のテストは省略します。</translation>
    </message>
    <message>
        <source>A GPU dock seems to be attached, but Windows shows no GPU in it.</source>
        <translation>GPU ドックが接続されているようですが、Windows はその中の GPU を認識していません。</translation>
    </message>
    <message>
        <source>Check the card&apos;s power leads and that it sits firmly. Switch the dock on, plug it into a USB4 port, and restart the PC.</source>
        <translation>カードの電源ケーブルと、カードがしっかり挿さっていることを確認してください。ドックの電源を入れて USB4 ポートに接続し、PC を再起動してください。</translation>
    </message>
    <message>
        <source>%1 is disabled in Windows.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 は Windows で無効になっています。</translation>
    </message>
    <message>
        <source>To use it, right-click it in Device Manager and choose Enable device.</source>
        <translation>使用するには、デバイス マネージャーで右クリックし、[デバイスを有効にする] を選択してください。</translation>
    </message>
    <message>
        <source>%1 is left out, as you chose.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>指定に従い、%1 は使用しません。</translation>
    </message>
    <message>
        <source>%1 will not work until Windows is restarted.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 は、Windows を再起動するまで動作しません。</translation>
    </message>
    <message>
        <source>Restart the PC, or untick this GPU to go on without it.</source>
        <translation>PC を再起動するか、この GPU の選択を解除して続行してください。</translation>
    </message>
    <message>
        <source>Windows has no address space left for %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Windows に、%1 に割り当てるアドレス空間が残っていません。</translation>
    </message>
    <message>
        <source>Turn on Above 4G Decoding in the firmware, and start the PC with the dock attached. Or untick this GPU to go on without it.</source>
        <translation>ファームウェアで Above 4G Decoding を有効にし、ドックを接続した状態で PC を起動してください。または、この GPU の選択を解除して続行してください。</translation>
    </message>
    <message>
        <source>Windows shows %1, but no HIP runtime on this PC lists it.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Windows は %1 を認識していますが、この PC のどの HIP ランタイムも認識していません。</translation>
    </message>
    <message>
        <source>Update the AMD driver. The runtime that Tandem installs may be new enough to know it.</source>
        <translation>AMD ドライバーを更新してください。Tandem がインストールする新しいランタイムでは、認識される可能性があります。</translation>
    </message>
    <message>
        <source>Windows reports a problem with %1 (code %2).</source>
        <extracomment>%1 = GPU, %2 = code</extracomment>
        <translation>Windows が %1 の問題を報告しています (コード %2)。</translation>
    </message>
    <message>
        <source>Restart the PC; if that does not help, reinstall the AMD driver. Or untick this GPU to go on without it.</source>
        <translation>PC を再起動し、解決しない場合は AMD ドライバーを再インストールしてください。または、この GPU の選択を解除して続行してください。</translation>
    </message>
    <message>
        <source>%1 is not in Tandem&apos;s catalogue, and no runtime has named its architecture.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 は Tandem のカタログになく、どのランタイムからもアーキテクチャを取得できていません。</translation>
    </message>
    <message>
        <source>Update the AMD driver and detect again, or paste the output of hipInfo.</source>
        <translation>AMD ドライバーを更新して再検出するか、hipInfo の出力を貼り付けてください。</translation>
    </message>
    <message>
        <source>ROCm on Windows does not support %1 (%2), so it is left unticked.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>Windows 版の ROCm は %1 (%2) に対応していないため、選択していません。</translation>
    </message>
    <message>
        <source>Programs with a Vulkan mode, such as llama.cpp, can still use it.</source>
        <translation>llama.cpp など、Vulkan モードのあるプログラムでは使用できます。</translation>
    </message>
    <message>
        <source>This text is not a list of GPUs that Tandem can read.</source>
        <translation>このテキストは、Tandem が読み取れる GPU の一覧ではありません。</translation>
    </message>
    <message>
        <source>%1 has more than %2 of lines about GPUs.</source>
        <extracomment>%1 = file, %2 = size</extracomment>
        <translation>%1 には、GPU に関する行が %2 を超えて含まれています。</translation>
    </message>
    <message>
        <source>Keep one listing of the GPUs, and try again.</source>
        <translation>GPU の一覧を 1 つだけ残して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>This text lists no AMD GPU.</source>
        <translation>このテキストには AMD GPU が含まれていません。</translation>
    </message>
    <message>
        <source>Update the AMD driver, and check that HIP_VISIBLE_DEVICES is not hiding the GPU.</source>
        <translation>AMD ドライバーを更新し、HIP_VISIBLE_DEVICES が GPU を隠していないか確認してください。</translation>
    </message>
    <message>
        <source>No GPU is ticked, so there is nothing to set up.</source>
        <translation>GPU が選択されていないため、セットアップするものがありません。</translation>
    </message>
    <message>
        <source>Tick one in the wizard, or name it with --gpus and its PCI address.</source>
        <translation>ウィザードで選択するか、--gpus に PCI アドレスを指定してください。</translation>
    </message>
    <message>
        <source>There is no HIP runtime to ask yet, so the GPUs were identified from Tandem&apos;s catalogue.</source>
        <translation>問い合わせ先の HIP ランタイムがまだないため、Tandem のカタログで GPU を識別しました。</translation>
    </message>
    <message>
        <source>The split layout needs an iGPU and a dGPU, both ticked.</source>
        <translation>分離構成では、iGPU と dGPU の両方を選択する必要があります。</translation>
    </message>
    <message>
        <source>Choose the unified layout.</source>
        <translation>統合構成を選択してください。</translation>
    </message>
    <message>
        <source>The split layout needs AMD&apos;s HIP SDK, which is not installed.</source>
        <translation>分離構成には AMD の HIP SDK が必要ですが、インストールされていません。</translation>
    </message>
    <message>
        <source>Choose the unified layout, which needs no SDK, or install it from %1</source>
        <extracomment>%1 = link</extracomment>
        <translation>SDK が不要な統合構成を選択するか、次の場所から SDK をインストールしてください: %1</translation>
    </message>
    <message>
        <source>The split layout cannot use %1, because its runtime compiler (hiprtc) is not installed.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 は、ランタイムコンパイラ (hiprtc) がインストールされていないため、分離構成で使用できません。</translation>
    </message>
    <message>
        <source>Choose the unified layout, or add that component with the SDK&apos;s installer.</source>
        <translation>統合構成を選択するか、SDK のインストーラーでそのコンポーネントを追加してください。</translation>
    </message>
    <message>
        <source>A call to %1 failed.</source>
        <extracomment>%1 = function</extracomment>
        <translation>%1 の呼び出しに失敗しました。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, and try again. If it keeps failing, update the AMD driver.</source>
        <translation>GPU を使用しているほかのプログラムを終了して、もう一度お試しください。失敗が続く場合は、AMD ドライバーを更新してください。</translation>
    </message>
    <message>
        <source>%2 was loaded in place of %1.</source>
        <extracomment>%1 = file, %2 = other file</extracomment>
        <translation>%1 の代わりに %2 が読み込まれました。</translation>
    </message>
    <message>
        <source>Something on this PC redirects that file. Look for DLL redirection or compatibility software.</source>
        <translation>この PC 上の何かが、そのファイルをリダイレクトしています。DLL リダイレクトの設定や互換性ソフトウェアがないか確認してください。</translation>
    </message>
    <message>
        <source>%1 ran a kernel through %2, and all %3 results are right.</source>
        <extracomment>%1 = GPU, %2 = ROCm stack, %3 = number</extracomment>
        <translation>%1 は %2 でカーネルを実行し、%3 個の結果はすべて正しい値でした。</translation>
    </message>
    <message>
        <source>%1 could not compile the test kernel.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 はテスト用のカーネルをコンパイルできませんでした。</translation>
    </message>
    <message>
        <source>This release may not know the GPU. Install a newer one, or choose the other layout.</source>
        <translation>このリリースは、この GPU に対応していない可能性があります。より新しいリリースをインストールするか、もう一方の構成を選択してください。</translation>
    </message>
    <message>
        <source>%1 computed %2 of %3 results wrongly.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>%1 の計算結果は、%3 個のうち %2 個が誤っていました。</translation>
    </message>
    <message>
        <source>Do not rely on this GPU yet. Undo any overclock or undervolt, update the AMD driver, and validate again.</source>
        <translation>この GPU の結果はまだ信頼しないでください。オーバークロックや低電圧化を解除し、AMD ドライバーを更新して、もう一度検証してください。</translation>
    </message>
    <message>
        <source>%2 does not list %1.</source>
        <extracomment>%1 = GPU, %2 = ROCm stack</extracomment>
        <translation>%2 は %1 を認識していません。</translation>
    </message>
    <message>
        <source>Check that the GPU is attached, update the AMD driver, and restart the PC.</source>
        <translation>GPU が接続されていることを確認し、AMD ドライバーを更新して、PC を再起動してください。</translation>
    </message>
    <message>
        <source>%1 crashed.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 が異常終了しました。</translation>
    </message>
    <message>
        <source>Update or reinstall the AMD driver, and restart the PC. If detection keeps failing, paste the output of hipInfo.</source>
        <translation>AMD ドライバーを更新または再インストールし、PC を再起動してください。検出の失敗が続く場合は、hipInfo の出力を貼り付けてください。</translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 が応答しなくなりました。</translation>
    </message>
    <message>
        <source>Restart the PC, and update the AMD driver. If detection keeps failing, paste the output of hipInfo.</source>
        <translation>PC を再起動し、AMD ドライバーを更新してください。検出の失敗が続く場合は、hipInfo の出力を貼り付けてください。</translation>
    </message>
    <message>
        <source>Tandem&apos;s own %1 could not be started.</source>
        <extracomment>%1 = file</extracomment>
        <translation>Tandem 付属の %1 を起動できませんでした。</translation>
    </message>
    <message>
        <source>Reinstall Tandem, and check that security software has not removed the file.</source>
        <translation>Tandem を再インストールし、セキュリティソフトがこのファイルを削除していないか確認してください。</translation>
    </message>
    <message>
        <source>Look in Windows Security, under App &amp; browser control, or ask your administrator.</source>
        <translation>Windows セキュリティの [アプリとブラウザー コントロール] を確認するか、管理者に問い合わせてください。</translation>
    </message>
    <message>
        <source>%1 could not be loaded.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Install the latest Visual C++ Redistributable and AMD driver. If that does not help, reinstall this part of ROCm.</source>
        <translation>最新の Visual C++ 再頒布可能パッケージと AMD ドライバーをインストールしてください。解決しない場合は、ROCm のこのコンポーネントを再インストールしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be passed safely to a batch file, because Command Prompt would act on characters in it.</source>
        <extracomment>%1 = argument</extracomment>
        <translation>「%1」にはコマンド プロンプトが特別に解釈する文字が含まれているため、バッチファイルに安全に渡せません。</translation>
    </message>
    <message>
        <source>Open a terminal on this GPU, and start the batch file there.</source>
        <translation>この GPU でターミナルを開き、そこでバッチファイルを実行してください。</translation>
    </message>
    <message>
        <source>%1 was the address of %2, but now belongs to %3.</source>
        <extracomment>%1 = address, %2 = GPU, %3 = other GPU</extracomment>
        <translation>%1 は %2 のアドレスでしたが、現在は %3 のアドレスです。</translation>
    </message>
    <message>
        <source>Use igpu or dgpu, or run the Install step again so that Tandem learns the new addresses.</source>
        <translation>igpu か dgpu を指定するか、[インストール] ステップをもう一度実行して、Tandem に新しいアドレスを記憶させてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean any of: %2.</source>
        <extracomment>%1 = name, %2 = choices</extracomment>
        <translation>「%1」に該当する GPU が複数あります: %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a GPU.</source>
        <extracomment>%1 = name</extracomment>
        <translation>「%1」は GPU の指定として正しくありません。</translation>
    </message>
    <message>
        <source>%1 is not a dGPU.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 は dGPU ではありません。</translation>
    </message>
    <message>
        <source>Use &quot;tandem-cli run --gpu igpu&quot;, or open a terminal on it from Tandem.</source>
        <translation>「tandem-cli run --gpu igpu」を使用するか、Tandem からその GPU でターミナルを開いてください。</translation>
    </message>
    <message>
        <source>This PC has no AMD GPU that matches &quot;%1&quot;.</source>
        <extracomment>%1 = name</extracomment>
        <translation>この PC には、「%1」に該当する AMD GPU がありません。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli detect&quot; to see its GPUs, and check that any dock is attached.</source>
        <translation>「tandem-cli detect」を実行して GPU を確認してください。ドックをお使いの場合は、接続も確認してください。</translation>
    </message>
    <message>
        <source>%1 was set up, but is not attached now.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 はセットアップ済みですが、現在は接続されていません。</translation>
    </message>
    <message>
        <source>The script was written for %1, but this GPU now uses %2.</source>
        <extracomment>%1 = folder, %2 = ROCm stack</extracomment>
        <translation>このスクリプトは %1 用に作成されましたが、この GPU は現在 %2 を使用しています。</translation>
    </message>
    <message>
        <source>Run the dGPU helper step again.</source>
        <translation>[dGPU ヘルパー] ステップをもう一度実行してください。</translation>
    </message>
    <message>
        <source>No dGPU is ticked, so no scripts are needed.</source>
        <translation>dGPU が選択されていないため、スクリプトは不要です。</translation>
    </message>
    <message>
        <source>activate-dgpu and deactivate-dgpu are in %1. They switch one shell to the dGPU on %2, and back.</source>
        <extracomment>%1 = folder, %2 = ROCm stack</extracomment>
        <translation>activate-dgpu と deactivate-dgpu は %1 にあります。これらを使うと、1 つのシェルを dGPU (%2 を使用) に切り替えたり、元に戻したりできます。</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; was not found.</source>
        <extracomment>%1 = program</extracomment>
        <translation>プログラム「%1」が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Check its name, or give its full path.</source>
        <translation>名前を確認するか、完全なパスを指定してください。</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <extracomment>%1 = program</extracomment>
        <translation>%1 を起動できませんでした。</translation>
    </message>
    <message>
        <source>Check that it is a program, and that you may run it.</source>
        <translation>それがプログラムであることと、実行する権限があることを確認してください。</translation>
    </message>
    <message>
        <source>A terminal could not be opened.</source>
        <translation>ターミナルを開けませんでした。</translation>
    </message>
    <message>
        <source>Open one yourself, and use &quot;tandem-cli run&quot; or activate-dgpu in it.</source>
        <translation>自分でターミナルを開き、「tandem-cli run」または activate-dgpu を使用してください。</translation>
    </message>
    <message>
        <source>Run the Install step with this GPU ticked.</source>
        <translation>この GPU を選択して、[インストール] ステップを実行してください。</translation>
    </message>
    <message>
        <source>The package index %1 did not answer.</source>
        <extracomment>%1 = index</extracomment>
        <translation>パッケージインデックス %1 から応答がありませんでした。</translation>
    </message>
    <message>
        <source>Check the internet connection and any proxy, then try again.</source>
        <translation>インターネット接続とプロキシを確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>pip reported success, but these are not installed: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>pip は成功を報告しましたが、次のパッケージはインストールされていません: %1。</translation>
    </message>
    <message>
        <source>Try again, or use another index.</source>
        <translation>もう一度試すか、別のインデックスを使用してください。</translation>
    </message>
    <message>
        <source>The install folder %1 has a space in its name, which some ROCm tools mishandle.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>インストール先フォルダー %1 の名前にスペースが含まれています。一部の ROCm ツールはこれを正しく扱えません。</translation>
    </message>
    <message>
        <source>A folder such as C:\rocm-sdk is safer.</source>
        <translation>C:\rocm-sdk のようなフォルダーのほうが安全です。</translation>
    </message>
    <message>
        <source>The install folder %1 has characters outside plain English, which some ROCm libraries mishandle.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>インストール先フォルダー %1 に半角英数字以外の文字が含まれています。一部の ROCm ライブラリはこれを正しく扱えません。</translation>
    </message>
    <message>
        <source>The proxy could not be used to reach %1.</source>
        <extracomment>%1 = index</extracomment>
        <translation>プロキシ経由で %1 に接続できませんでした。</translation>
    </message>
    <message>
        <source>Correct Windows&apos; proxy settings, or the HTTPS_PROXY and ALL_PROXY variables, which overrule them.</source>
        <translation>Windows のプロキシ設定、またはそれより優先される環境変数 HTTPS_PROXY と ALL_PROXY を修正してください。</translation>
    </message>
    <message>
        <source>&quot;rocm-sdk %1&quot; failed.</source>
        <extracomment>%1 = command</extracomment>
        <translation>「rocm-sdk %1」は失敗しました。</translation>
    </message>
    <message>
        <source>Its last lines say why. Update the AMD driver if they mention a device, then install again.</source>
        <translation>出力の最後の数行に理由が示されています。デバイスに関する内容であれば AMD ドライバーを更新し、もう一度インストールしてください。</translation>
    </message>
    <message>
        <source>&quot;rocm-sdk %1&quot; passed.</source>
        <extracomment>%1 = command</extracomment>
        <translation>「rocm-sdk %1」は成功しました。</translation>
    </message>
    <message>
        <source>The venv has ROCm %1, which cannot be completed for these GPUs, so it will change to %2.</source>
        <extracomment>%1 = version, %2 = other version</extracomment>
        <translation>venv にある ROCm %1 では、これらの GPU に必要なものをそろえられないため、%2 に変更します。</translation>
    </message>
    <message>
        <source>A ROCm PyTorch in it changes to match. To keep that venv as it is, choose another install folder.</source>
        <translation>venv 内の ROCm 版 PyTorch も合わせて変更されます。この venv をそのまま残すには、別のインストール先フォルダーを選択してください。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1 の証明書は信頼されていません。</translation>
    </message>
    <message>
        <source>Check the PC&apos;s clock. On a company network, or with antivirus that inspects traffic, ask for its root certificate to be installed.</source>
        <translation>PC の時刻を確認してください。会社のネットワークや、通信を検査するウイルス対策ソフトをお使いの場合は、そのルート証明書のインストールを依頼してください。</translation>
    </message>
    <message>
        <source>The Python in %1 no longer runs. It will be mended, and its packages kept.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 の Python が動作しなくなっています。パッケージを残したまま修復します。</translation>
    </message>
    <message>
        <source>The Python environment %1 could not be created.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>Python 環境 %1 を作成できませんでした。</translation>
    </message>
    <message>
        <source>Check that you may write to that folder, or choose another.</source>
        <translation>そのフォルダーに書き込む権限があることを確認するか、別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>There is no working ROCm in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 には、動作する ROCm がありません。</translation>
    </message>
    <message>
        <source>Run the Install step first.</source>
        <translation>先に [インストール] ステップを実行してください。</translation>
    </message>
    <message>
        <source>%1 has no suitable release of %2.</source>
        <extracomment>%1 = index, %2 = package</extracomment>
        <translation>%1 には、%2 の適切なリリースがありません。</translation>
    </message>
    <message>
        <source>An earlier install in %1 did not finish. Its unfinished packages will be reinstalled, and your own kept.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 への以前のインストールが完了していません。未完了のパッケージを再インストールします。自分で追加したパッケージは残ります。</translation>
    </message>
    <message>
        <source>These packages are not whole, and will be reinstalled: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>次のパッケージは不完全なため、再インストールします: %1。</translation>
    </message>
    <message>
        <source>The Python %2 in %1 no longer runs, and will be replaced by %3. Compiled packages that you added will have to be reinstalled.</source>
        <extracomment>%1 = folder, %2 = version, %3 = other version</extracomment>
        <translation>%1 の Python %2 は動作しなくなっているため、%3 に置き換えます。自分で追加したコンパイル済みのパッケージは、再インストールが必要になります。</translation>
    </message>
    <message>
        <source>To keep them working, install Python %2 again first.</source>
        <extracomment>%2 = version</extracomment>
        <translation>それらを引き続き使うには、先に Python %2 をインストールし直してください。</translation>
    </message>
    <message>
        <source>ROCm %1 will be replaced by %2, once all of it has been downloaded.</source>
        <extracomment>%1 = version, %2 = other version</extracomment>
        <translation>すべてのダウンロードが終わってから、ROCm %1 を %2 に置き換えます。</translation>
    </message>
    <message>
        <source>The installed PyTorch has no kernels for %1.</source>
        <extracomment>%1 = target</extracomment>
        <translation>インストールされている PyTorch には、%1 用のカーネルがありません。</translation>
    </message>
    <message>
        <source>Run the Install step with this GPU and PyTorch ticked (install --torch).</source>
        <translation>この GPU と PyTorch を選択して、[インストール] ステップを実行してください (install --torch)。</translation>
    </message>
    <message>
        <source>Tandem would put its own Python in %1, but that folder holds someone else&apos;s files.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>Tandem 専用の Python を置く予定の %1 に、Tandem のものではないファイルがあります。</translation>
    </message>
    <message>
        <source>Choose another install folder, or install Python yourself.</source>
        <translation>別のインストール先フォルダーを選択するか、Python を自分でインストールしてください。</translation>
    </message>
    <message>
        <source>%1 has PyTorch, but not for Python %2.</source>
        <extracomment>%1 = index, %2 = version</extracomment>
        <translation>%1 に PyTorch はありますが、Python %2 用のものはありません。</translation>
    </message>
    <message>
        <source>Make the venv with a Python that it serves, such as 3.12, or install without PyTorch.</source>
        <translation>3.12 など、対応している Python で venv を作成するか、PyTorch なしでインストールしてください。</translation>
    </message>
    <message>
        <source>PyTorch stopped with an error on %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 で、PyTorch がエラーにより停止しました。</translation>
    </message>
    <message>
        <source>Its last lines say why. If they name a missing file or kernel, run the Install step with PyTorch ticked.</source>
        <translation>出力の最後の数行に理由が示されています。ファイルやカーネルがないという内容であれば、PyTorch を選択して [インストール] ステップを実行してください。</translation>
    </message>
    <message>
        <source>PyTorch %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>PyTorch %1 がインストールされています。</translation>
    </message>
    <message>
        <source>Run the Install step with PyTorch ticked (install --torch), which replaces it.</source>
        <translation>PyTorch を選択して [インストール] ステップを実行すると (install --torch)、置き換えられます。</translation>
    </message>
    <message>
        <source>PyTorch could not be tried on this PC.</source>
        <translation>この PC では PyTorch をテストできませんでした。</translation>
    </message>
    <message>
        <source>PyTorch %1 does not go with %2.</source>
        <extracomment>%1 = version, %2 = packages</extracomment>
        <translation>PyTorch %1 は %2 と組み合わせて使えません。</translation>
    </message>
    <message>
        <source>Run the Install step with PyTorch ticked (install --torch), which installs a matching set.</source>
        <translation>PyTorch を選択して [インストール] ステップを実行すると (install --torch)、適合する組み合わせがインストールされます。</translation>
    </message>
    <message>
        <source>PyTorch does not find %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>PyTorch が %1 を検出できません。</translation>
    </message>
    <message>
        <source>Update the AMD driver, restart, and test again.</source>
        <translation>AMD ドライバーを更新して再起動し、もう一度テストしてください。</translation>
    </message>
    <message>
        <source>Do not trust results from this GPU. Undo any overclock, update the driver, and test again.</source>
        <translation>この GPU の結果は信頼しないでください。オーバークロックを解除し、ドライバーを更新して、もう一度テストしてください。</translation>
    </message>
    <message>
        <source>The Python in %1 does not run, or is not a 64-bit one.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 の Python は動作しないか、64 ビット版ではありません。</translation>
    </message>
    <message>
        <source>Have that app make its venv again, then come back.</source>
        <translation>そのアプリで venv を作り直してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 がインストールされています。</translation>
    </message>
    <message>
        <source>%1 is installed, and works once Windows has restarted.</source>
        <extracomment>%1 = program</extracomment>
        <translation>%1 がインストールされました。Windows を再起動すると使用できます。</translation>
    </message>
    <message>
        <source>Restart the PC.</source>
        <translation>PC を再起動してください。</translation>
    </message>
    <message>
        <source>winget could not install %1.</source>
        <extracomment>%1 = program</extracomment>
        <translation>winget で %1 をインストールできませんでした。</translation>
    </message>
    <message>
        <source>Its last lines say why. You can also install it yourself, from %2</source>
        <extracomment>%2 = link</extracomment>
        <translation>出力の最後の数行に理由が示されています。次の場所から自分でインストールすることもできます: %2</translation>
    </message>
    <message>
        <source>winget, Windows&apos; package manager, is not on this PC.</source>
        <translation>この PC には、Windows のパッケージマネージャー winget がありません。</translation>
    </message>
    <message>
        <source>Install the program yourself, from %1</source>
        <extracomment>%1 = link</extracomment>
        <translation>次の場所からプログラムを自分でインストールしてください: %1</translation>
    </message>
    <message>
        <source>No downloaded files are kept.</source>
        <translation>保存されているダウンロードファイルはありません。</translation>
    </message>
    <message>
        <source>%1 will be deleted for good, which frees %2.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>%1 を完全に削除します。空き領域が %2 増えます。</translation>
    </message>
    <message>
        <source>%1 was not made by Tandem, so it stays as it is.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 は Tandem が作成したものではないため、そのまま残します。</translation>
    </message>
    <message>
        <source>%1 is deleted, which freed %2.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>%1 を削除しました。空き領域が %2 増えました。</translation>
    </message>
    <message>
        <source>Nothing of Tandem&apos;s is installed.</source>
        <translation>Tandem がインストールしたものはありません。</translation>
    </message>
    <message>
        <source>%1 also holds packages that you added, and they go with it: %2.</source>
        <extracomment>%1 = folder, %2 = packages</extracomment>
        <translation>%1 には自分で追加したパッケージもあり、一緒に削除されます: %2。</translation>
    </message>
    <message>
        <source>To keep them, roll back instead.</source>
        <translation>それらを残すには、代わりにロールバックしてください。</translation>
    </message>
    <message>
        <source>%1 stays, because the venv that stays runs on it.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 は、削除しない venv の動作に必要なため、残します。</translation>
    </message>
    <message>
        <source>All that Tandem installed is removed.</source>
        <translation>Tandem がインストールしたものをすべて削除しました。</translation>
    </message>
    <message>
        <source>The program used the integrated GPU, although there is a discrete one.</source>
        <translation>ディスクリート GPU があるのに、プログラムは内蔵 GPU を使用しました。</translation>
    </message>
    <message>
        <source>The program has no code for the GPU&apos;s architecture.</source>
        <translation>このプログラムには、GPU のアーキテクチャに対応するコードがありません。</translation>
    </message>
    <message>
        <source>Install a build that has the GPU&apos;s gfx target, or rebuild with it in GPU_TARGETS. Where ROCm lacks the target, use a Vulkan build.</source>
        <translation>その GPU の gfx ターゲットを含むビルドをインストールするか、GPU_TARGETS に指定してビルドし直してください。ROCm がそのターゲットに対応していない場合は、Vulkan 版を使用してください。</translation>
    </message>
    <message>
        <source>rocBLAS or hipBLASLt has no kernel files for the GPU&apos;s architecture.</source>
        <translation>rocBLAS または hipBLASLt に、GPU のアーキテクチャに対応するカーネルファイルがありません。</translation>
    </message>
    <message>
        <source>Use a ROCm release that has the target. If it is the integrated GPU&apos;s, hide that GPU from the program.</source>
        <translation>そのターゲットを含む ROCm リリースを使用してください。内蔵 GPU のターゲットであれば、その GPU をプログラムから隠してください。</translation>
    </message>
    <message>
        <source>This PC has %1. Use a ROCm release that has the target, such as &quot;rocm[libraries,%3]&quot; from %4, or hide the GPU that lacks it.</source>
        <extracomment>%1 = GPUs, %3 = extras, %4 = index</extracomment>
        <translation>この PC には %1 があります。%4 の「rocm[libraries,%3]」など、そのターゲットを含む ROCm リリースを使用するか、対応していない GPU を隠してください。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION relabels every GPU, so one of them gets code that it cannot run.</source>
        <translation>HSA_OVERRIDE_GFX_VERSION はすべての GPU の識別名を書き換えるため、いずれかの GPU に実行できないコードが渡されます。</translation>
    </message>
    <message>
        <source>Remove the variable, or run one process for each GPU, with its own value.</source>
        <translation>この環境変数を削除するか、GPU ごとに別のプロセスを実行して、それぞれに合った値を設定してください。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION is set, but it does nothing on Windows.</source>
        <translation>HSA_OVERRIDE_GFX_VERSION が設定されていますが、Windows では効果がありません。</translation>
    </message>
    <message>
        <source>A visibility variable hides the GPU from the program.</source>
        <translation>使用する GPU を制限する環境変数により、プログラムから GPU が見えなくなっています。</translation>
    </message>
    <message>
        <source>The same GPU has different numbers in different programs.</source>
        <translation>同じ GPU でも、プログラムによって番号が異なります。</translation>
    </message>
    <message>
        <source>Go by the PCI address, not the number. &quot;tandem-cli run --gpu ADDRESS -- PROGRAM&quot; works the number out at each start.</source>
        <translation>番号ではなく PCI アドレスで区別してください。「tandem-cli run --gpu ADDRESS -- PROGRAM」は、起動のたびに番号を調べます。</translation>
    </message>
    <message>
        <source>HIP started, but found no GPU.</source>
        <translation>HIP は起動しましたが、GPU が見つかりませんでした。</translation>
    </message>
    <message>
        <source>The AMD driver is too old for this program&apos;s ROCm.</source>
        <translation>AMD ドライバーが、このプログラムの ROCm には古すぎます。</translation>
    </message>
    <message>
        <source>Update the AMD driver, and restart the PC.</source>
        <translation>AMD ドライバーを更新し、PC を再起動してください。</translation>
    </message>
    <message>
        <source>The driver&apos;s HIP runtime in System32 is loaded instead of the program&apos;s own.</source>
        <translation>プログラム付属の HIP ランタイムではなく、System32 にあるドライバーのものが読み込まれています。</translation>
    </message>
    <message>
        <source>Copy the program&apos;s own amdhip64_7.dll, amd_comgr.dll and rocm_kpack.dll into the folder of its .exe. Changing PATH does not help.</source>
        <translation>プログラム付属の amdhip64_7.dll、amd_comgr.dll、rocm_kpack.dll を、その .exe と同じフォルダーにコピーしてください。PATH を変更しても解決しません。</translation>
    </message>
    <message>
        <source>A ROCm library that the program needs could not be found.</source>
        <translation>プログラムに必要な ROCm ライブラリが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Add the bin folder of the matching ROCm to the program&apos;s PATH and open a new terminal, or copy its DLLs beside the program.</source>
        <translation>対応する ROCm の bin フォルダーをプログラムの PATH に追加して新しいターミナルを開くか、その DLL をプログラムと同じフォルダーにコピーしてください。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ runtime is missing or too old.</source>
        <translation>Microsoft の C++ ランタイムがないか、古すぎます。</translation>
    </message>
    <message>
        <source>Smart App Control, or your organisation&apos;s policy, blocked an unsigned file.</source>
        <translation>スマート アプリ コントロールまたは組織のポリシーによって、署名のないファイルがブロックされました。</translation>
    </message>
    <message>
        <source>Only turning Smart App Control off is known to help. That lowers this PC&apos;s protection, so the choice is yours. On a managed PC, ask its administrator.</source>
        <translation>確認されている解決方法は、スマート アプリ コントロールをオフにすることだけです。この PC の保護が弱まるため、ご自身で判断してください。組織で管理されている PC の場合は、管理者に問い合わせてください。</translation>
    </message>
    <message>
        <source>The GPU hung or faulted, and its work was aborted. The text does not show why.</source>
        <translation>GPU が応答しなくなったかエラーが発生し、処理が中止されました。このテキストからは理由がわかりません。</translation>
    </message>
    <message>
        <source>Try smaller batches or another driver release. For work that is simply long, AMD advises a larger TdrDelay.</source>
        <translation>バッチサイズを小さくするか、別のバージョンのドライバーを試してください。単に時間のかかる処理には、AMD は TdrDelay を大きくすることを推奨しています。</translation>
    </message>
    <message>
        <source>The HIP compiler found no C++ standard library. MIOpen needs one even when you compile nothing yourself.</source>
        <translation>HIP コンパイラが C++ 標準ライブラリを見つけられませんでした。自分で何もコンパイルしない場合でも、MIOpen にはこれが必要です。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ library is newer than this ROCm&apos;s compiler understands.</source>
        <translation>Microsoft の C++ ライブラリが新しすぎて、この ROCm のコンパイラでは扱えません。</translation>
    </message>
    <message>
        <source>Choose an older MSVC toolset, such as 14.44, or use a newer ROCm.</source>
        <translation>14.44 などの古い MSVC ツールセットを選択するか、より新しい ROCm を使用してください。</translation>
    </message>
    <message>
        <source>HIP_PATH points at one ROCm while the compiler of another one runs.</source>
        <translation>HIP_PATH が指す ROCm とは別の ROCm のコンパイラが実行されています。</translation>
    </message>
    <message>
        <source>The installed PyTorch is built for the CPU or for NVIDIA, not for ROCm.</source>
        <translation>インストールされている PyTorch は、ROCm 用ではなく CPU 用または NVIDIA 用のビルドです。</translation>
    </message>
    <message>
        <source>torch and torchvision or torchaudio come from different builds.</source>
        <translation>torch と、torchvision または torchaudio のビルドが異なります。</translation>
    </message>
    <message>
        <source>Install all three again in one command, from one index and one release.</source>
        <translation>3 つすべてを、同じインデックスの同じリリースから、1 つのコマンドでインストールし直してください。</translation>
    </message>
    <message>
        <source>This PyTorch was built without torch.distributed, and a library expects it.</source>
        <translation>この PyTorch は torch.distributed なしでビルドされていますが、それを前提とするライブラリがあります。</translation>
    </message>
    <message>
        <source>Update that library to a version that checks for it, or use a PyTorch that has it. For several GPUs, run one process on each.</source>
        <translation>そのライブラリを、有無を確認してから使うバージョンに更新するか、torch.distributed を含む PyTorch を使用してください。GPU が複数ある場合は、それぞれで 1 つのプロセスを実行してください。</translation>
    </message>
    <message>
        <source>There is no package for this version of Python.</source>
        <translation>このバージョンの Python 用のパッケージはありません。</translation>
    </message>
    <message>
        <source>Make the venv again with a version that the index serves. &quot;py -3.12 -m venv&quot; is the safest choice.</source>
        <translation>インデックスが対応しているバージョンで venv を作り直してください。「py -3.12 -m venv」が最も確実です。</translation>
    </message>
    <message>
        <source>This package index has nothing for your system or your GPU&apos;s family.</source>
        <translation>このパッケージインデックスには、お使いのシステムまたは GPU ファミリ用のパッケージがありません。</translation>
    </message>
    <message>
        <source>A path is longer than the 260 characters that Windows allows by default.</source>
        <translation>パスが、Windows の既定の上限である 260 文字を超えています。</translation>
    </message>
    <message>
        <source>Enable long paths in Windows, or use short folders for the install and for TEMP.</source>
        <translation>Windows で長いパスを有効にするか、インストール先と TEMP にパスの短いフォルダーを使用してください。</translation>
    </message>
    <message>
        <source>The download could not get through the proxy.</source>
        <translation>プロキシ経由でダウンロードできませんでした。</translation>
    </message>
    <message>
        <source>Correct or clear HTTPS_PROXY, ALL_PROXY, the proxy in pip.ini, or Windows&apos; proxy setting. A proxy&apos;s own address usually starts with http://.</source>
        <translation>HTTPS_PROXY、ALL_PROXY、pip.ini のプロキシ、または Windows のプロキシ設定を修正するか、解除してください。プロキシ自体のアドレスは、通常 http:// で始まります。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted.</source>
        <translation>サーバーの証明書は信頼されていません。</translation>
    </message>
    <message>
        <source>Check this PC&apos;s clock. If a company gateway or an antivirus inspects your traffic, give pip its root certificate with --cert. Keep verification on.</source>
        <translation>この PC の時刻を確認してください。会社のゲートウェイやウイルス対策ソフトが通信を検査している場合は、そのルート証明書を --cert で pip に指定してください。証明書の検証は無効にしないでください。</translation>
    </message>
    <message>
        <source>A drive ran out of space.</source>
        <translation>ドライブの空き領域がなくなりました。</translation>
    </message>
    <message>
        <source>Free some space. Downloads are unpacked in TEMP and kept in pip&apos;s cache, so the system drive needs room too.</source>
        <translation>空き領域を増やしてください。ダウンロードしたファイルは TEMP に展開され、pip のキャッシュに保存されるため、システムドライブにも空きが必要です。</translation>
    </message>
    <message>
        <source>A downloaded package does not match its checksum. Usually the download was cut off.</source>
        <translation>ダウンロードしたパッケージのチェックサムが一致しません。多くの場合、ダウンロードの中断が原因です。</translation>
    </message>
    <message>
        <source>Download it again with --no-cache-dir. Do not turn the check off.</source>
        <translation>--no-cache-dir を付けて、もう一度ダウンロードしてください。チェックは無効にしないでください。</translation>
    </message>
    <message>
        <source>The Python environment was moved after it was made, and its launchers still hold the old path.</source>
        <translation>Python 環境が作成後に移動されており、起動用のプログラムに古いパスが残っています。</translation>
    </message>
    <message>
        <source>Make the environment again where it is now, or reinstall the ROCm packages with &quot;python -m pip install --force-reinstall&quot;.</source>
        <translation>現在の場所で環境を作り直すか、「python -m pip install --force-reinstall」で ROCm のパッケージを再インストールしてください。</translation>
    </message>
    <message>
        <source>A ROCm tool cut a path at a space.</source>
        <translation>ROCm のツールが、パスをスペースの位置で区切ってしまいました。</translation>
    </message>
    <message>
        <source>Make the environment in a folder that has no space anywhere in its path.</source>
        <translation>パスのどこにもスペースを含まないフォルダーに環境を作成してください。</translation>
    </message>
    <message>
        <source>A library could not open a file whose path has letters outside ASCII.</source>
        <translation>ライブラリが、パスに ASCII 以外の文字を含むファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>Try pointing MIOPEN_CUSTOM_CACHE_DIR and TEMP at a folder with a plain name, such as C:\Temp. No fix is confirmed.</source>
        <translation>MIOPEN_CUSTOM_CACHE_DIR と TEMP に、C:\Temp など半角英数字だけの名前のフォルダーを設定してみてください。確実な解決方法は確認されていません。</translation>
    </message>
    <message>
        <source>Python read or wrote text in the wrong code page. That does not show a fault in the GPU or ROCm.</source>
        <translation>Python が誤ったコードページでテキストを読み書きしました。GPU や ROCm の不具合を示すものではありません。</translation>
    </message>
    <message>
        <source>Update the package. If the error names a code page such as gbk, set PYTHONUTF8=1.</source>
        <translation>パッケージを更新してください。エラーに gbk などのコードページが表示される場合は、PYTHONUTF8=1 を設定してください。</translation>
    </message>
    <message>
        <source>Ollama left out the integrated GPU, and runs on the CPU.</source>
        <translation>Ollama は内蔵 GPU を除外し、CPU で動作しています。</translation>
    </message>
    <message>
        <source>Ollama could not start a GPU, and runs on the CPU.</source>
        <translation>Ollama は GPU を初期化できず、CPU で動作しています。</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, or set OLLAMA_VULKAN=1. With OLLAMA_DEBUG=2, its log shows why the GPU failed.</source>
        <translation>Ollama と AMD ドライバーを更新するか、OLLAMA_VULKAN=1 を設定してください。OLLAMA_DEBUG=2 を設定すると、GPU が失敗した理由がログに記録されます。</translation>
    </message>
    <message>
        <source>This PC has %1. Update Ollama and the AMD driver, or set OLLAMA_VULKAN=1. With OLLAMA_DEBUG=2, its log shows why the GPU failed.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>この PC には %1 があります。Ollama と AMD ドライバーを更新するか、OLLAMA_VULKAN=1 を設定してください。OLLAMA_DEBUG=2 を設定すると、GPU が失敗した理由がログに記録されます。</translation>
    </message>
    <message>
        <source>Ollama unloaded one model to make room for another.</source>
        <translation>Ollama は、別のモデル用の空きを作るためにモデルをアンロードしました。</translation>
    </message>
    <message>
        <source>Shorten the context, or run one server for each GPU. If the line says system_limited=true, leave more RAM to the system.</source>
        <translation>コンテキストを短くするか、GPU ごとにサーバーを実行してください。その行に system_limited=true とある場合は、システム用に残す RAM を増やしてください。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>GPU のメモリが不足しました。</translation>
    </message>
    <message>
        <source>Put fewer layers on the GPU, shorten the context, or use a smaller model or batch.</source>
        <translation>GPU に載せるレイヤーを減らすか、コンテキストを短くするか、モデルやバッチサイズを小さくしてください。</translation>
    </message>
    <message>
        <source>The share of memory that is set aside for the integrated GPU is too small, or leaves the system too little.</source>
        <translation>内蔵 GPU へのメモリの割り当てが少なすぎるか、多すぎてシステム用のメモリが不足しています。</translation>
    </message>
    <message>
        <source>Change it in the firmware, or under Variable Graphics Memory in AMD Software. On a 128 GB PC with Windows, half is a good share.</source>
        <translation>ファームウェア、または AMD Software の [可変グラフィックス メモリ] で変更してください。メモリが 128 GB の Windows PC では、半分が目安です。</translation>
    </message>
    <message>
        <source>A model that is split over two GPUs wrote nonsense. Direct copies between GPUs corrupt data on some PCs.</source>
        <translation>2 つの GPU に分割したモデルが、意味のない内容を出力しました。一部の PC では、GPU 間の直接コピーでデータが破損します。</translation>
    </message>
    <message>
        <source>Keep the model on one GPU with --split-mode none, use a Vulkan build, or build with GGML_CUDA_NO_PEER_COPY=ON.</source>
        <translation>--split-mode none でモデルを 1 つの GPU だけで実行するか、Vulkan 版を使用するか、GGML_CUDA_NO_PEER_COPY=ON を指定してビルドしてください。</translation>
    </message>
    <message>
        <source>The GPUs cannot reach each other&apos;s memory directly.</source>
        <translation>GPU どうしが、互いのメモリに直接アクセスできません。</translation>
    </message>
    <message>
        <source>Have the program copy through system memory, or give each GPU a job of its own.</source>
        <translation>プログラムがシステムメモリ経由でコピーするようにするか、GPU ごとに別の処理を割り当ててください。</translation>
    </message>
    <message>
        <source>This text is not recognised: it proves none of the causes that Tandem knows.</source>
        <translation>このテキストからは原因を特定できません。Tandem が把握しているどの原因にも該当しませんでした。</translation>
    </message>
    <message>
        <source>Give the program&apos;s whole output, from its first line. Tandem knows pip, PyTorch, clang, llama.cpp and Ollama.</source>
        <translation>プログラムの出力全体を、最初の行から入力してください。Tandem は pip、PyTorch、clang、llama.cpp、Ollama に対応しています。</translation>
    </message>
    <message>
        <source>OLLAMA_HOST is %1, which is not this PC&apos;s own loopback address, so Tandem does not contact it.</source>
        <extracomment>%1 = address</extracomment>
        <translation>OLLAMA_HOST は %1 です。この PC 自身のループバックアドレスではないため、Tandem は接続しません。</translation>
    </message>
    <message>
        <source>If Ollama is on this PC, start its app, or remove OLLAMA_HOST.</source>
        <translation>Ollama がこの PC にある場合は、Ollama アプリを起動するか、OLLAMA_HOST を削除してください。</translation>
    </message>
    <message>
        <source>This server was not started by the Ollama app, so Tandem cannot read its log, and does not know its GPUs or settings.</source>
        <translation>このサーバーは Ollama アプリから起動されたものではないため、Tandem はログを読み取れず、GPU や設定を把握できません。</translation>
    </message>
    <message>
        <source>Ollama does not answer at %1. It may still be looking for GPUs, which can take a few minutes.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1 の Ollama から応答がありません。まだ GPU を検出している可能性があります。検出には数分かかることがあります。</translation>
    </message>
    <message>
        <source>Wait, and check again. If it stays silent, quit Ollama and start it again.</source>
        <translation>しばらく待ってから、再チェックしてください。応答がないままの場合は、Ollama を終了して起動し直してください。</translation>
    </message>
    <message>
        <source>Ollama is not installed.</source>
        <translation>Ollama はインストールされていません。</translation>
    </message>
    <message>
        <source>Get it from %1, and check again.</source>
        <extracomment>%1 = link</extracomment>
        <translation>%1 から入手して、再チェックしてください。</translation>
    </message>
    <message>
        <source>Ollama is installed, but not running.</source>
        <translation>Ollama はインストールされていますが、実行されていません。</translation>
    </message>
    <message>
        <source>Start Ollama, and check again.</source>
        <translation>Ollama を起動して、再チェックしてください。</translation>
    </message>
    <message>
        <source>Other computers can reach this Ollama, and it asks nobody for a password. Tandem did not set this.</source>
        <translation>この Ollama には、ほかのコンピューターからパスワードなしで接続できます。これは Tandem が設定したものではありません。</translation>
    </message>
    <message>
        <source>If you do not want that, turn off network exposure in Ollama&apos;s settings, and check OLLAMA_HOST.</source>
        <translation>公開したくない場合は、Ollama の設定でネットワークへの公開をオフにし、OLLAMA_HOST を確認してください。</translation>
    </message>
    <message>
        <source>Another program is using Ollama&apos;s address, %1.</source>
        <extracomment>%1 = address</extracomment>
        <translation>別のプログラムが Ollama のアドレス %1 を使用しています。</translation>
    </message>
    <message>
        <source>Close that program, or give Ollama another port in OLLAMA_HOST.</source>
        <translation>そのプログラムを終了するか、OLLAMA_HOST で Ollama に別のポートを指定してください。</translation>
    </message>
    <message>
        <source>Ollama %1 is running at %2.</source>
        <extracomment>%1 = version, %2 = address</extracomment>
        <translation>Ollama %1 が %2 で実行されています。</translation>
    </message>
    <message>
        <source>Ollama&apos;s server ended instead of starting.</source>
        <translation>Ollama のサーバーが起動せずに終了しました。</translation>
    </message>
    <message>
        <source>Read its last words in the details. Updating or reinstalling Ollama often helps.</source>
        <translation>[詳細] で最後の出力を確認してください。多くの場合、Ollama の更新や再インストールで解決します。</translation>
    </message>
    <message>
        <source>Ollama found no GPU that it can use, so every model runs slowly on the CPU.</source>
        <translation>Ollama で使用できる GPU が見つからなかったため、すべてのモデルが CPU で低速に動作します。</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and restart Ollama. With OLLAMA_DEBUG=2, its log shows why.</source>
        <translation>Ollama と AMD ドライバーを更新し、Ollama を再起動してください。OLLAMA_DEBUG=2 を設定すると、理由がログに記録されます。</translation>
    </message>
    <message>
        <source>Ollama uses %1 through %2, with %3 free.</source>
        <extracomment>%1 = GPU, %2 = backend, %3 = size</extracomment>
        <translation>Ollama は %2 経由で %1 を使用しています。空きは %3 です。</translation>
    </message>
    <message>
        <source>Ollama does not list %1, and its log does not say why.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama は %1 を認識しておらず、ログにも理由がありません。</translation>
    </message>
    <message>
        <source>Ollama left out %1, because the AMD driver is too old for it.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>AMD ドライバーが古すぎるため、Ollama は %1 を除外しました。</translation>
    </message>
    <message>
        <source>Update the AMD driver, and restart Ollama.</source>
        <translation>AMD ドライバーを更新し、Ollama を再起動してください。</translation>
    </message>
    <message>
        <source>Ollama left out %1, because its first test of that GPU failed.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>最初のテストに失敗したため、Ollama は %1 を除外しました。</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and restart Ollama.</source>
        <translation>Ollama と AMD ドライバーを更新し、Ollama を再起動してください。</translation>
    </message>
    <message>
        <source>Ollama does not list %1, and %2 is set, which hides GPUs from it.</source>
        <extracomment>%1 = GPU, %2 = variable</extracomment>
        <translation>Ollama は %1 を認識していません。GPU を隠す %2 が設定されています。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, which corrects HIP_VISIBLE_DEVICES. Remove any other such variable yourself.</source>
        <translation>Tandem の Ollama 連携をオンにすると、HIP_VISIBLE_DEVICES が修正されます。同様の環境変数がほかにあれば、自分で削除してください。</translation>
    </message>
    <message>
        <source>Ollama left out %1, as it does most iGPUs unless it is told otherwise.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama は %1 を除外しました。特に指定しない限り、ほとんどの iGPU は除外されます。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle to admit it.</source>
        <translation>使用できるようにするには、Tandem の Ollama 連携をオンにしてください。</translation>
    </message>
    <message>
        <source>Ollama left out %1, because its own ROCm has no kernels for %2.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>Ollama 付属の ROCm に %2 用のカーネルがないため、Ollama は %1 を除外しました。</translation>
    </message>
    <message>
        <source>Update Ollama, or set OLLAMA_VULKAN=1 so that it can use this GPU through Vulkan.</source>
        <translation>Ollama を更新するか、OLLAMA_VULKAN=1 を設定して、この GPU を Vulkan 経由で使えるようにしてください。</translation>
    </message>
    <message>
        <source>Ollama left out %1 because it is an iGPU, and has no other, so every model runs on the CPU.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama は iGPU である %1 を除外しました。ほかに GPU がないため、すべてのモデルが CPU で動作します。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, which sets OLLAMA_IGPU_ENABLE=1 and restarts Ollama.</source>
        <translation>Tandem の Ollama 連携をオンにしてください。OLLAMA_IGPU_ENABLE=1 が設定され、Ollama が再起動します。</translation>
    </message>
    <message>
        <source>Ollama unloaded %1 to make room, so the models cannot answer at once.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama が空きを作るために %1 をアンロードしたため、モデルは同時に応答できません。</translation>
    </message>
    <message>
        <source>Ollama is limited to one loaded model, so using a second one unloads the first.</source>
        <translation>Ollama が読み込めるモデルは 1 つに制限されているため、2 つ目を使うと 1 つ目はアンロードされます。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, which raises the limit to two.</source>
        <translation>Tandem の Ollama 連携をオンにすると、上限が 2 つになります。</translation>
    </message>
    <message>
        <source>Even your two smallest models, which need %1 and %2, do not fit in the GPUs together, so each unloads the other.</source>
        <extracomment>%1 = size, %2 = other size</extracomment>
        <translation>最も小さい 2 つのモデル (必要量は %1 と %2) でも同時には GPU に収まらないため、一方を使うともう一方がアンロードされます。</translation>
    </message>
    <message>
        <source>Shorten the context length, or choose a smaller model. An iGPU can use no more than the free system memory.</source>
        <translation>コンテキスト長を短くするか、より小さいモデルを選択してください。iGPU が使えるのは、システムメモリの空き容量までです。</translation>
    </message>
    <message>
        <source>OLLAMA_SCHED_SPREAD is on, so Ollama spreads a model that is not pinned over all GPUs.</source>
        <translation>OLLAMA_SCHED_SPREAD がオンのため、Ollama は固定されていないモデルをすべての GPU に分散します。</translation>
    </message>
    <message>
        <source>Remove that variable to keep each model on one GPU.</source>
        <translation>各モデルを 1 つの GPU だけで実行するには、その環境変数を削除してください。</translation>
    </message>
    <message>
        <source>The answer from %1 is not one that Ollama gives.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1 からの応答は、Ollama のものではありません。</translation>
    </message>
    <message>
        <source>Check that no other program is using that address, and restart Ollama.</source>
        <translation>ほかのプログラムがそのアドレスを使用していないことを確認し、Ollama を再起動してください。</translation>
    </message>
    <message>
        <source>Ollama reported an error: %1</source>
        <extracomment>%1 = reason</extracomment>
        <translation>Ollama がエラーを報告しました: %1</translation>
    </message>
    <message>
        <source>Try again. Ollama&apos;s own log may say more.</source>
        <translation>もう一度お試しください。Ollama のログに詳細が記録されていることがあります。</translation>
    </message>
    <message>
        <source>Ollama at %1 gave no answer for %2 seconds.</source>
        <extracomment>%1 = address, %2 = number</extracomment>
        <translation>%1 の Ollama から %2 秒間応答がありませんでした。</translation>
    </message>
    <message>
        <source>Restart Ollama, and try again. If a large model needs longer to load, raise OLLAMA_LOAD_TIMEOUT.</source>
        <translation>Ollama を再起動して、もう一度お試しください。大きなモデルの読み込みに時間がかかる場合は、OLLAMA_LOAD_TIMEOUT を大きくしてください。</translation>
    </message>
    <message>
        <source>The connection to Ollama at %1 failed, so its server has probably ended.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1 の Ollama への接続に失敗しました。サーバーが終了したと思われます。</translation>
    </message>
    <message>
        <source>Start Ollama, and try again.</source>
        <translation>Ollama を起動して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Ollama&apos;s own log shows that the settings are in force.</source>
        <translation>設定が適用されていることを、Ollama のログで確認しました。</translation>
    </message>
    <message>
        <source>Ollama is starting again. Tandem did not wait to confirm its settings.</source>
        <translation>Ollama は再起動中です。Tandem は起動を待っていないため、設定の適用は未確認です。</translation>
    </message>
    <message>
        <source>The settings are stored, but without Ollama&apos;s log Tandem cannot confirm that they are in force.</source>
        <translation>設定は保存されましたが、Ollama のログがないため、適用されているかどうかを Tandem では確認できません。</translation>
    </message>
    <message>
        <source>The settings are stored, and apply when Ollama next starts. It is not running, so they are not confirmed.</source>
        <translation>設定は保存され、Ollama の次回起動時に適用されます。現在は実行されていないため、適用は未確認です。</translation>
    </message>
    <message>
        <source>Ollama has loaded %1 in the meantime, and this would unload it. Nothing was changed.</source>
        <extracomment>%1 = models</extracomment>
        <translation>その間に Ollama が %1 を読み込んでおり、この操作を行うとアンロードされてしまいます。何も変更していません。</translation>
    </message>
    <message>
        <source>Try again when that model is no longer needed.</source>
        <translation>そのモデルを使い終わってから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Tandem is running as an administrator, and will not give Ollama those rights.</source>
        <translation>Tandem は管理者として実行されています。その権限を Ollama に与えることはしません。</translation>
    </message>
    <message>
        <source>Start Tandem again in the ordinary way.</source>
        <translation>Tandem を通常の方法で起動し直してください。</translation>
    </message>
    <message>
        <source>Ollama could not be stopped.</source>
        <translation>Ollama を停止できませんでした。</translation>
    </message>
    <message>
        <source>Quit it from its icon beside the clock, and try again.</source>
        <translation>時計の横にあるアイコンから Ollama を終了して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The Ollama toggle is off: none of Tandem&apos;s settings for it are stored.</source>
        <translation>Ollama 連携はオフです。Tandem による Ollama の設定は保存されていません。</translation>
    </message>
    <message>
        <source>The Ollama toggle is on.</source>
        <translation>Ollama 連携はオンです。</translation>
    </message>
    <message>
        <source>This server was not started by the Ollama app, so Tandem leaves it running with its old settings.</source>
        <translation>このサーバーは Ollama アプリから起動されたものではないため、Tandem は停止せず、以前の設定のまま動作させています。</translation>
    </message>
    <message>
        <source>Stop it, and start it again from a new terminal.</source>
        <translation>サーバーを停止し、新しいターミナルから起動し直してください。</translation>
    </message>
    <message>
        <source>Tandem is running as an administrator, so it did not restart Ollama, which still has its old settings.</source>
        <translation>Tandem は管理者として実行されているため、Ollama を再起動しませんでした。Ollama は以前の設定のままです。</translation>
    </message>
    <message>
        <source>Quit Ollama from its icon beside the clock, and start it again.</source>
        <translation>時計の横にあるアイコンから Ollama を終了し、起動し直してください。</translation>
    </message>
    <message>
        <source>The running Ollama has another value of %1 than the one that is stored.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>実行中の Ollama の %1 の値は、保存されている値と異なります。</translation>
    </message>
    <message>
        <source>Apply the toggle again, or quit Ollama and start it from the Start menu.</source>
        <translation>連携を再適用するか、Ollama を終了してスタート メニューから起動してください。</translation>
    </message>
    <message>
        <source>The Ollama app did not quit when asked, so Tandem ended it.</source>
        <translation>Ollama アプリが終了の要求に応じなかったため、Tandem が強制終了しました。</translation>
    </message>
    <message>
        <source>Ollama uses a context length of %1, not the stored one. The Context length setting of the Ollama app overrides OLLAMA_CONTEXT_LENGTH.</source>
        <extracomment>%1 = number</extracomment>
        <translation>Ollama は、保存されている値ではなく、コンテキスト長 %1 を使用しています。Ollama アプリの [Context length] 設定は、OLLAMA_CONTEXT_LENGTH より優先されます。</translation>
    </message>
    <message>
        <source>Change it in Ollama&apos;s settings if models no longer fit. If you have not set it there, restart Ollama.</source>
        <translation>モデルが収まらなくなった場合は、Ollama の設定で変更してください。そこで設定していない場合は、Ollama を再起動してください。</translation>
    </message>
    <message>
        <source>Ollama has these models loaded: %1. They will be unloaded, and any answer under way will be cut off.</source>
        <extracomment>%1 = models</extracomment>
        <translation>Ollama は次のモデルを読み込んでいます: %1。これらはアンロードされ、生成中の応答は中断されます。</translation>
    </message>
    <message>
        <source>Check that it is still installed, and that security software is not blocking it.</source>
        <translation>インストールされたままであることと、セキュリティソフトにブロックされていないことを確認してください。</translation>
    </message>
    <message>
        <source>This sandbox uses a real Ollama, but lacks the program or an address of its own.</source>
        <translation>このサンドボックスは実際の Ollama を使用しますが、プログラムまたは専用のアドレスが指定されていません。</translation>
    </message>
    <message>
        <source>Name the program in TANDEM_OLLAMA, and store an OLLAMA_HOST such as 127.0.0.1:21434 in the sandbox.</source>
        <translation>TANDEM_OLLAMA にプログラムを指定し、127.0.0.1:21434 などの OLLAMA_HOST をサンドボックスに保存してください。</translation>
    </message>
    <message>
        <source>%1 is not one of the GPUs that you chose.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 は、選択した GPU に含まれていません。</translation>
    </message>
    <message>
        <source>Tick it in the Detect step, or name it in --gpus.</source>
        <translation>[検出] ステップで選択するか、--gpus で指定してください。</translation>
    </message>
    <message>
        <source>Neither HIP nor Ollama lists %1, so no server can be given that GPU.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>HIP も Ollama も %1 を認識していないため、その GPU をサーバーに割り当てられません。</translation>
    </message>
    <message>
        <source>Check its driver with Validate.</source>
        <translation>[検証] でその GPU のドライバーをチェックしてください。</translation>
    </message>
    <message>
        <source>%1 has been replaced since Tandem created it, so it is left as it is.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 は Tandem が作成した後に置き換えられているため、そのままにします。</translation>
    </message>
    <message>
        <source>%1 is kept, because %2 is gone, and removing it would delete the last copy of their weights.</source>
        <extracomment>%1 = model, %2 = other model</extracomment>
        <translation>%2 がなくなっており、%1 を削除すると共有していた重みデータが完全に失われるため、残します。</translation>
    </message>
    <message>
        <source>If you no longer want it, remove it with &quot;ollama rm %1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>不要な場合は、「ollama rm %1」で削除してください。</translation>
    </message>
    <message>
        <source>%1, which Tandem created, is still there, because only a running Ollama can remove it.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Tandem が作成した %1 は、Ollama の実行中でないと削除できないため、残っています。</translation>
    </message>
    <message>
        <source>Start Ollama, and then run &quot;tandem-cli ollama off&quot; or Roll back once more.</source>
        <translation>Ollama を起動してから、「tandem-cli ollama off」または [ロールバック] をもう一度実行してください。</translation>
    </message>
    <message>
        <source>The test model %1 may still be there, because Ollama did not answer.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama から応答がなかったため、テスト用のモデル %1 が残っている可能性があります。</translation>
    </message>
    <message>
        <source>Run the test again, or remove it with &quot;ollama rm %1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>テストをもう一度実行するか、「ollama rm %1」で削除してください。</translation>
    </message>
    <message>
        <source>The model %1, which Tandem had created, was removed.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Tandem が作成したモデル %1 を削除しました。</translation>
    </message>
    <message>
        <source>%1 needs about %3, and %2 has %4 free. What does not fit will run on the CPU, which is much slower.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = size, %4 = other size</extracomment>
        <translation>%1 には約 %3 が必要ですが、%2 の空きは %4 です。収まらない部分は CPU で動作するため、大幅に遅くなります。</translation>
    </message>
    <message>
        <source>Choose a GPU with more memory, a smaller model or a shorter context.</source>
        <translation>メモリの多い GPU か、より小さいモデルを選択するか、コンテキストを短くしてください。</translation>
    </message>
    <message>
        <source>Ollama has no model called &quot;%1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama に「%1」というモデルはありません。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli ollama status&quot; to list the models that can be pinned.</source>
        <translation>固定できるモデルを確認するには、「tandem-cli ollama status」を実行してください。</translation>
    </message>
    <message>
        <source>You already have a model called %1, and Tandem will not replace it.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 というモデルが既にあります。Tandem はこれを置き換えません。</translation>
    </message>
    <message>
        <source>Rename or remove that model, and pin again.</source>
        <translation>そのモデルの名前を変更するか削除してから、もう一度固定してください。</translation>
    </message>
    <message>
        <source>No port from %1 to %2 is free for a server.</source>
        <extracomment>%1 = number, %2 = other number</extracomment>
        <translation>%1 から %2 までに、サーバーで使える空きポートがありません。</translation>
    </message>
    <message>
        <source>Close the programs that use them, and try again.</source>
        <translation>それらのポートを使用しているプログラムを終了して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 is not pinned.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 は固定されていません。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli ollama status&quot; to list the pins.</source>
        <translation>固定の一覧を確認するには、「tandem-cli ollama status」を実行してください。</translation>
    </message>
    <message>
        <source>%1 is pinned to the GPU at %2, which is not attached.</source>
        <extracomment>%1 = model, %2 = address</extracomment>
        <translation>%1 は %2 の GPU に固定されていますが、その GPU は接続されていません。</translation>
    </message>
    <message>
        <source>Attach it and restart Ollama, or take the pin away.</source>
        <translation>接続して Ollama を再起動するか、固定を解除してください。</translation>
    </message>
    <message>
        <source>Ollama does not put %1 on %2.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>Ollama が %1 を %2 に配置しません。</translation>
    </message>
    <message>
        <source>Restart Ollama so that it looks for GPUs again, and pin the model once more.</source>
        <translation>Ollama を再起動して GPU を再検出させてから、モデルをもう一度固定してください。</translation>
    </message>
    <message>
        <source>%1 is pinned, but no longer installed.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 は固定されていますが、現在はインストールされていません。</translation>
    </message>
    <message>
        <source>Download it again, or run &quot;tandem-cli ollama unpin %1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>もう一度ダウンロードするか、「tandem-cli ollama unpin %1」を実行してください。</translation>
    </message>
    <message>
        <source>The server at %3 could not use %2, so %1 runs on the CPU there.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = address</extracomment>
        <translation>%3 のサーバーは %2 を使用できなかったため、そのサーバーでは %1 が CPU で動作します。</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and pin the model again.</source>
        <translation>Ollama と AMD ドライバーを更新し、モデルをもう一度固定してください。</translation>
    </message>
    <message>
        <source>Apply the toggle again, or run &quot;tandem-cli ollama on&quot;.</source>
        <translation>連携を再適用するか、「tandem-cli ollama on」を実行してください。</translation>
    </message>
    <message>
        <source>The pin of %1 to %2 can be checked only while Ollama is running.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>%1 の %2 への固定は、Ollama の実行中にのみ確認できます。</translation>
    </message>
    <message>
        <source>%1 is pinned to %2. In any Ollama client, choose the model %3.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = pinned model</extracomment>
        <translation>%1 は %2 に固定されています。お使いの Ollama クライアントで、モデル %3 を選択してください。</translation>
    </message>
    <message>
        <source>%1 has a server of its own at %3, but Ollama does not say which of your %2 cards that one uses.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = address</extracomment>
        <translation>%1 には専用のサーバー (%3) がありますが、そのサーバーがどの %2 カードを使用しているかは、Ollama からはわかりません。</translation>
    </message>
    <message>
        <source>Run the proof, which also reads each GPU&apos;s memory.</source>
        <translation>動作確認を実行してください。各 GPU のメモリの使用状況も読み取ります。</translation>
    </message>
    <message>
        <source>%1 is pinned to %2, which has a server of its own. Point your Ollama client at %3.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = address</extracomment>
        <translation>%1 は、専用のサーバーを持つ %2 に固定されています。Ollama クライアントの接続先を %3 にしてください。</translation>
    </message>
    <message>
        <source>Pinning needs a server for each GPU here, but Tandem cannot find Ollama&apos;s program to start one.</source>
        <translation>この PC で固定するには GPU ごとにサーバーが必要ですが、起動に使う Ollama のプログラムが見つかりません。</translation>
    </message>
    <message>
        <source>Put the folder of ollama.exe on your Path.</source>
        <translation>ollama.exe のあるフォルダーを Path に追加してください。</translation>
    </message>
    <message>
        <source>%1 and %2 share their weights, so Ollama can load only one of them at a time.</source>
        <extracomment>%1 = model, %2 = other model</extracomment>
        <translation>%1 と %2 は重みデータを共有しているため、Ollama は一度にどちらか一方しか読み込めません。</translation>
    </message>
    <message>
        <source>The server that Tandem had started at %1 was stopped.</source>
        <extracomment>%1 = address</extracomment>
        <translation>Tandem が %1 で起動したサーバーを停止しました。</translation>
    </message>
    <message>
        <source>HIP_VISIBLE_DEVICES hides a GPU from Ollama, so Tandem cannot yet tell how to pin a model.</source>
        <translation>HIP_VISIBLE_DEVICES が Ollama から GPU を隠しているため、Tandem はモデルの固定方法をまだ判断できません。</translation>
    </message>
    <message>
        <source>Turn the toggle on first, which corrects that, and then pin the model.</source>
        <translation>先に連携をオンにしてこの問題を修正してから、モデルを固定してください。</translation>
    </message>
    <message>
        <source>Tandem&apos;s own test models gave the known answer.</source>
        <translation>Tandem のテスト用モデルは、想定どおりの応答を返しました。</translation>
    </message>
    <message>
        <source>Two of the models share %1, because nothing tells Ollama otherwise.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama に配置の指定がないため、2 つのモデルが %1 を共有しています。</translation>
    </message>
    <message>
        <source>Pin each model to a GPU of its own.</source>
        <translation>各モデルを別々の GPU に固定してください。</translation>
    </message>
    <message>
        <source>%2% of %1 did not fit in the GPU, and runs on the CPU.</source>
        <extracomment>%1 = model, %2 = number</extracomment>
        <translation>%1 の %2% は GPU に収まらず、CPU で動作しています。</translation>
    </message>
    <message>
        <source>%1 runs on %2.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>%1 は %2 で動作しています。</translation>
    </message>
    <message>
        <source>%1 runs on the CPU.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 は CPU で動作しています。</translation>
    </message>
    <message>
        <source>Neither Ollama&apos;s log nor Windows&apos; counters settle which GPU runs %1.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 がどの GPU で動作しているかは、Ollama のログからも Windows のカウンターからも特定できません。</translation>
    </message>
    <message>
        <source>The models stayed loaded, and answered at the same time.</source>
        <translation>モデルは読み込まれたまま、同時に応答しました。</translation>
    </message>
    <message>
        <source>%1 gave a wrong answer, or none.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 は誤った応答を返したか、応答しませんでした。</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and run Validate to check the GPU itself.</source>
        <translation>Ollama と AMD ドライバーを更新し、[検証] を実行して GPU 自体をチェックしてください。</translation>
    </message>
    <message>
        <source>Smart App Control is on. It can block ROCm&apos;s unsigned files, even after they have worked for a while.</source>
        <translation>スマート アプリ コントロールがオンです。ROCm の署名のないファイルは、しばらく動作していた後でもブロックされることがあります。</translation>
    </message>
    <message>
        <source>AMD advises turning it off in Windows Security, under App &amp; browser control. That lowers the PC&apos;s protection and may not be reversible, so Tandem leaves the choice to you.</source>
        <translation>AMD は、Windows セキュリティの [アプリとブラウザー コントロール] でオフにすることを推奨しています。PC の保護が弱まり、オンに戻せない場合もあるため、Tandem は変更しません。ご自身で判断してください。</translation>
    </message>
    <message>
        <source>Smart App Control is being evaluated, and may turn itself on and block ROCm later.</source>
        <translation>スマート アプリ コントロールは評価モードです。後で自動的にオンになり、ROCm をブロックすることがあります。</translation>
    </message>
    <message>
        <source>If ROCm stops working one day, look in Windows Security, under App &amp; browser control.</source>
        <translation>ROCm が急に動作しなくなった場合は、Windows セキュリティの [アプリとブラウザー コントロール] を確認してください。</translation>
    </message>
    <message>
        <source>Smart App Control is off.</source>
        <translation>スマート アプリ コントロールはオフです。</translation>
    </message>
    <message>
        <source>%1 needs %2 more free space.</source>
        <extracomment>%1 = drive, %2 = size</extracomment>
        <translation>%1 には、あと %2 の空き領域が必要です。</translation>
    </message>
    <message>
        <source>Free some space, or choose an install folder on another drive.</source>
        <translation>空き領域を増やすか、インストール先を別のドライブのフォルダーに変更してください。</translation>
    </message>
    <message>
        <source>%1 has %2 free.</source>
        <extracomment>%1 = drive, %2 = size</extracomment>
        <translation>%1 の空き領域は %2 です。</translation>
    </message>
    <message>
        <source>%1 has only %2 free.</source>
        <extracomment>%1 = drive, %2 = size</extracomment>
        <translation>%1 の空き領域は %2 しかありません。</translation>
    </message>
    <message>
        <source>The drive %1 is not available.</source>
        <extracomment>%1 = drive</extracomment>
        <translation>ドライブ %1 は使用できません。</translation>
    </message>
    <message>
        <source>Choose an install folder on another drive.</source>
        <translation>インストール先を別のドライブのフォルダーに変更してください。</translation>
    </message>
    <message>
        <source>%1 has driver %2.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1 のドライバーは %2 です。</translation>
    </message>
    <message>
        <source>%1 has no AMD driver.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 には AMD ドライバーがインストールされていません。</translation>
    </message>
    <message>
        <source>Install AMD Software: Adrenalin Edition from %2 and restart the PC.</source>
        <extracomment>%2 = link</extracomment>
        <translation>%2 から AMD Software: Adrenalin Edition をインストールし、PC を再起動してください。</translation>
    </message>
    <message>
        <source>The driver was not checked, because the GPUs come from pasted text.</source>
        <translation>貼り付けたテキストから GPU を読み取ったため、ドライバーはチェックしていません。</translation>
    </message>
    <message>
        <source>No HIP SDK is installed, and none is needed.</source>
        <translation>HIP SDK はインストールされていませんが、必要ありません。</translation>
    </message>
    <message>
        <source>Windows limits paths to 260 characters, and some of ROCm&apos;s come close.</source>
        <translation>Windows ではパスが 260 文字に制限されており、ROCm の一部のパスはこの上限に近い長さです。</translation>
    </message>
    <message>
        <source>Keep the install folder&apos;s path short, or turn on &quot;Enable long paths&quot; in Windows&apos; advanced or developer settings.</source>
        <translation>インストール先フォルダーのパスを短くするか、Windows の詳細設定または開発者向け設定で [長いパスを有効にする] をオンにしてください。</translation>
    </message>
    <message>
        <source>Long paths are turned on.</source>
        <translation>長いパスは有効です。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ build tools %1 are installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Microsoft の C++ ビルドツール %1 がインストールされています。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ build tools are not installed. They are optional.</source>
        <translation>Microsoft の C++ ビルドツールはインストールされていません。必須ではありません。</translation>
    </message>
    <message>
        <source>To compile HIP programs yourself, install Visual Studio Build Tools, with the wizard&apos;s button or &quot;tandem-cli get build-tools&quot;.</source>
        <translation>HIP プログラムを自分でコンパイルする場合は、ウィザードのボタンまたは「tandem-cli get build-tools」で Visual Studio Build Tools をインストールしてください。</translation>
    </message>
    <message>
        <source>No AMD GPU was found in this PC.</source>
        <translation>この PC に AMD GPU が見つかりませんでした。</translation>
    </message>
    <message>
        <source>ROCm needs a Radeon card, or a Ryzen with Radeon graphics. If yours is in a dock, check its power and cable; if it is built in, check that the firmware has not turned it off.</source>
        <translation>ROCm には、Radeon カードか、Radeon グラフィックスを内蔵した Ryzen が必要です。ドックをお使いの場合は電源とケーブルを、内蔵の場合はファームウェアで無効になっていないかを確認してください。</translation>
    </message>
    <message>
        <source>Python %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Python %1 がインストールされています。</translation>
    </message>
    <message>
        <source>The Python in %1 works, so no other is needed.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 の Python が動作するため、ほかの Python は不要です。</translation>
    </message>
    <message>
        <source>Python is not installed.</source>
        <translation>Python はインストールされていません。</translation>
    </message>
    <message>
        <source>Nothing to do: Install fetches Python %1 into the install folder, for its own use.</source>
        <extracomment>%1 = version</extracomment>
        <translation>操作は不要です。[インストール] ステップが、専用の Python %1 をインストール先フォルダーにダウンロードします。</translation>
    </message>
    <message>
        <source>Python is not installed: the &quot;python&quot; on this PC only opens the Microsoft Store.</source>
        <translation>Python はインストールされていません。この PC の「python」は Microsoft Store を開くだけです。</translation>
    </message>
    <message>
        <source>%1 did not answer as Python does.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 からの応答は、Python のものではありませんでした。</translation>
    </message>
    <message>
        <source>Name the full path of a python.exe, or let Tandem find one.</source>
        <translation>python.exe の完全なパスを指定するか、Tandem の自動検出に任せてください。</translation>
    </message>
    <message>
        <source>No suitable Python was found. ROCm needs a 64-bit Python from %1 to %2 that can make a venv.</source>
        <extracomment>%1 = oldest, %2 = newest</extracomment>
        <translation>適切な Python が見つかりませんでした。ROCm には、venv を作成できる 64 ビット版の Python (%1 から %2 まで) が必要です。</translation>
    </message>
    <message>
        <source>Install 64-bit Python %3 from %4 beside the one you have.</source>
        <extracomment>%3 = version, %4 = link</extracomment>
        <translation>現在の Python は残したまま、%4 から 64 ビット版の Python %3 をインストールしてください。</translation>
    </message>
    <message>
        <source>No Python on this PC suits ROCm, which needs a 64-bit one from %1 to %2 that can make a venv.</source>
        <extracomment>%1 = oldest, %2 = newest</extracomment>
        <translation>この PC には ROCm に適した Python がありません。venv を作成できる 64 ビット版 (%1 から %2 まで) が必要です。</translation>
    </message>
    <message>
        <source>Nothing to do: Install fetches Python %3 into the install folder, and leaves yours alone.</source>
        <extracomment>%3 = version</extracomment>
        <translation>操作は不要です。[インストール] ステップが Python %3 をインストール先フォルダーにダウンロードします。現在の Python は変更しません。</translation>
    </message>
    <message>
        <source>The Visual C++ runtime %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Visual C++ ランタイム %1 がインストールされています。</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is missing, or older than %1.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Visual C++ ランタイムがないか、%1 より古いバージョンです。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s latest x64 Visual C++ Redistributable, with the wizard&apos;s button or &quot;tandem-cli get vc-runtime&quot;.</source>
        <translation>ウィザードのボタンまたは「tandem-cli get vc-runtime」で、Microsoft の最新の x64 用 Visual C++ 再頒布可能パッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>This is Windows 10 (build %1). AMD supports ROCm on Windows 11 only.</source>
        <extracomment>%1 = number</extracomment>
        <translation>この PC は Windows 10 (ビルド %1) です。AMD が ROCm をサポートしているのは Windows 11 のみです。</translation>
    </message>
    <message>
        <source>It may work all the same. If it does not, update to Windows 11.</source>
        <translation>このままでも動作する可能性はあります。動作しない場合は、Windows 11 に更新してください。</translation>
    </message>
    <message>
        <source>The Windows SDK %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Windows SDK %1 がインストールされています。</translation>
    </message>
    <message>
        <source>The Windows SDK is not installed. It is optional.</source>
        <translation>Windows SDK はインストールされていません。必須ではありません。</translation>
    </message>
    <message>
        <source>To compile HIP programs yourself, add it in the Visual Studio Installer.</source>
        <translation>HIP プログラムを自分でコンパイルする場合は、Visual Studio Installer で追加してください。</translation>
    </message>
    <message>
        <source>Windows 11 (build %1) is supported.</source>
        <extracomment>%1 = number</extracomment>
        <translation>Windows 11 (ビルド %1) はサポートされています。</translation>
    </message>
    <message>
        <source>The driver calls it %1, as its PCI id says.</source>
        <extracomment>%1 = target</extracomment>
        <translation>ドライバーは %1 と報告しており、PCI ID と一致します。</translation>
    </message>
    <message>
        <source>The driver calls it %1, but its PCI id belongs to %2.</source>
        <extracomment>%1 = target, %2 = other target</extracomment>
        <translation>ドライバーは %1 と報告していますが、PCI ID は %2 のものです。</translation>
    </message>
    <message>
        <source>Remove HSA_OVERRIDE_GFX_VERSION if you have set it, and update the AMD driver. Tandem goes by the driver&apos;s word.</source>
        <translation>HSA_OVERRIDE_GFX_VERSION を設定している場合は削除し、AMD ドライバーを更新してください。Tandem はドライバーの報告に従います。</translation>
    </message>
    <message>
        <source>The driver calls it %1. Tandem&apos;s catalogue lacks its PCI id, so that cannot be compared.</source>
        <extracomment>%1 = target</extracomment>
        <translation>ドライバーは %1 と報告しています。この PCI ID は Tandem のカタログにないため、照合できません。</translation>
    </message>
    <message>
        <source>%2 could not build %1.</source>
        <extracomment>%1 = file, %2 = ROCm stack</extracomment>
        <translation>%2 で %1 をビルドできませんでした。</translation>
    </message>
    <message>
        <source>The compiler&apos;s last lines say why.</source>
        <translation>コンパイラの出力の最後の数行に理由が示されています。</translation>
    </message>
    <message>
        <source>Building a HIP program needs Microsoft&apos;s C++ build tools and the Windows SDK, which are not installed.</source>
        <translation>HIP プログラムのビルドには Microsoft の C++ ビルドツールと Windows SDK が必要ですが、インストールされていません。</translation>
    </message>
    <message>
        <source>Only programmers need them. They come with &quot;Desktop development with C++&quot; in the Visual Studio Build Tools.</source>
        <translation>これらが必要なのはプログラマーだけです。Visual Studio Build Tools の [C++ によるデスクトップ開発] に含まれています。</translation>
    </message>
    <message>
        <source>A HIP program was built with the clang of %1, and ran right on this GPU.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 の clang で HIP プログラムをビルドし、この GPU で正しく動作しました。</translation>
    </message>
    <message>
        <source>A HIP program was built with the clang of %1, but did not run right on this GPU.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 の clang で HIP プログラムをビルドしましたが、この GPU では正しく動作しませんでした。</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; was not made, because it does not apply to these GPUs or their stack.</source>
        <extracomment>%1 = name</extracomment>
        <translation>チェック項目「%1」は、これらの GPU またはそのスタックには該当しないため、実行していません。</translation>
    </message>
    <message>
        <source>Not tested, because the checks stopped before it.</source>
        <translation>この項目の前でチェックが停止したため、テストしていません。</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <translation>まだテストしていません。</translation>
    </message>
    <message>
        <source>The compiler of %1 crashed, as it does on a GPU that it does not know.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 のコンパイラが異常終了しました。対応していない GPU で起こる現象です。</translation>
    </message>
    <message>
        <source>Install a newer release, or choose the other layout.</source>
        <translation>より新しいリリースをインストールするか、もう一方の構成を選択してください。</translation>
    </message>
    <message>
        <source>%1 went to the GPU and came back unchanged.</source>
        <extracomment>%1 = size</extracomment>
        <translation>%1 のデータを GPU に送って戻し、内容が変わらないことを確認しました。</translation>
    </message>
    <message>
        <source>Data that went to %1 and back has changed in %2 of %3 values.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>%1 に送って戻したデータで、%3 個の値のうち %2 個が変化しています。</translation>
    </message>
    <message>
        <source>Do not rely on this GPU yet. Reseat the card or change the dock&apos;s cable, update the AMD driver, and validate again.</source>
        <translation>この GPU の結果はまだ信頼しないでください。カードを挿し直すかドックのケーブルを交換し、AMD ドライバーを更新して、もう一度検証してください。</translation>
    </message>
    <message>
        <source>Data from every other GPU arrived unchanged.</source>
        <translation>ほかのすべての GPU からのデータが、変化せずに届きました。</translation>
    </message>
    <message>
        <source>It computes %1 TFLOP/s in single precision, with right results.</source>
        <extracomment>%1 = number</extracomment>
        <translation>単精度の演算速度は %1 TFLOP/s で、結果も正しい値でした。</translation>
    </message>
    <message>
        <source>%1 was disconnected while it was being tested.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>テスト中に %1 が切断されました。</translation>
    </message>
    <message>
        <source>Check its cable and its power, attach it again, and test again.</source>
        <translation>ケーブルと電源を確認して接続し直し、もう一度テストしてください。</translation>
    </message>
    <message>
        <source>%1 is not among the GPUs that Tandem uses.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 は、Tandem が使用する GPU に含まれていません。</translation>
    </message>
    <message>
        <source>Tick it in the Detect step, or name it with --gpus.</source>
        <translation>[検出] ステップで選択するか、--gpus で指定してください。</translation>
    </message>
    <message>
        <source>%1 has not been set up yet.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 はまだセットアップされていません。</translation>
    </message>
    <message>
        <source>Choose &quot;Set up this GPU&quot;, or run &quot;tandem-cli setup&quot;.</source>
        <translation>[この GPU をセットアップ] を選択するか、「tandem-cli setup」を実行してください。</translation>
    </message>
    <message>
        <source>There is too little free memory to test with.</source>
        <translation>テストに必要な空きメモリが不足しています。</translation>
    </message>
    <message>
        <source>Close the programs that use the GPU, such as a game or a loaded model, and test again.</source>
        <translation>ゲームや読み込み済みのモデルなど、GPU を使用しているプログラムを終了して、もう一度テストしてください。</translation>
    </message>
    <message>
        <source>After activation, &quot;hipconfig %1&quot; names %2.</source>
        <extracomment>%1 = command, %2 = folder</extracomment>
        <translation>切り替え後、「hipconfig %1」は %2 を示します。</translation>
    </message>
    <message>
        <source>After activation, &quot;hipconfig %1&quot; does not name %2.</source>
        <extracomment>%1 = command, %2 = folder</extracomment>
        <translation>切り替え後、「hipconfig %1」が %2 を示しません。</translation>
    </message>
    <message>
        <source>Repair that SDK with its installer.</source>
        <translation>インストーラーでその SDK を修復してください。</translation>
    </message>
    <message>
        <source>%1 has no code that this GPU accepts.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 には、この GPU で実行できるコードがありません。</translation>
    </message>
    <message>
        <source>%1 of its memory kept a pattern and its inverse.</source>
        <extracomment>%1 = size</extracomment>
        <translation>メモリのうち %1 に書き込んだパターンとその反転パターンは、正しく保持されました。</translation>
    </message>
    <message>
        <source>The memory of %1 changed %2 of %3 values.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>%1 のメモリで、%3 個の値のうち %2 個が変化しました。</translation>
    </message>
    <message>
        <source>Not tested, because no one runtime lists all of the GPUs.</source>
        <translation>すべての GPU をまとめて認識するランタイムがないため、テストしていません。</translation>
    </message>
    <message>
        <source>No HIP runtime on this PC lists the GPUs.</source>
        <translation>この PC には、GPU を認識する HIP ランタイムがありません。</translation>
    </message>
    <message>
        <source>Install the AMD driver, and run the Install step. On Linux, install ROCm, or set ROCM_PATH.</source>
        <translation>AMD ドライバーをインストールし、[インストール] ステップを実行してください。Linux では、ROCm をインストールするか、ROCM_PATH を設定してください。</translation>
    </message>
    <message>
        <source>Nothing is tested between GPUs, because there is no second one that works.</source>
        <translation>動作する 2 つ目の GPU がないため、GPU 間のテストは行いません。</translation>
    </message>
    <message>
        <source>Data that the runtime copied from %1 to %2 arrived changed, and no error was reported.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>ランタイムが %1 から %2 にコピーしたデータが変化していました。エラーは報告されていません。</translation>
    </message>
    <message>
        <source>Do not split a model over these two GPUs; use them for separate programs. Update the AMD driver and ROCm, and validate again.</source>
        <translation>この 2 つの GPU にモデルを分割せず、別々のプログラムで使用してください。AMD ドライバーと ROCm を更新して、もう一度検証してください。</translation>
    </message>
    <message>
        <source>%1 was built for %2.</source>
        <extracomment>%1 = program, %2 = target</extracomment>
        <translation>%1 を %2 向けにビルドしました。</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <extracomment>%1 = program, %2 = number</extracomment>
        <translation>%1 は終了コード %2 で終了しました。</translation>
    </message>
    <message>
        <source>Its own output says why.</source>
        <translation>そのプログラムの出力に理由が示されています。</translation>
    </message>
    <message>
        <source>With ROCm %1, a program such as PyTorch may crash when it sees GPUs of two architectures.</source>
        <extracomment>%1 = version</extracomment>
        <translation>ROCm %1 では、2 種類のアーキテクチャの GPU が見えていると、PyTorch などのプログラムが異常終了することがあります。</translation>
    </message>
    <message>
        <source>Open a terminal on one GPU for each program, or use ROCm %2 or later.</source>
        <extracomment>%2 = other version</extracomment>
        <translation>プログラムごとに 1 つの GPU でターミナルを開くか、ROCm %2 以降を使用してください。</translation>
    </message>
    <message>
        <source>Data that passed through the host&apos;s memory from %1 to %2 arrived changed.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>ホストのメモリを経由して %1 から %2 に送ったデータが変化していました。</translation>
    </message>
    <message>
        <source>Do not split a model over these two GPUs. Reseat the cards or change the dock&apos;s cable, update the AMD driver, and validate again.</source>
        <translation>この 2 つの GPU にモデルを分割しないでください。カードを挿し直すかドックのケーブルを交換し、AMD ドライバーを更新して、もう一度検証してください。</translation>
    </message>
    <message>
        <source>It computed right while all the GPUs were working at once.</source>
        <translation>すべての GPU が同時に動作している間も、正しく計算しました。</translation>
    </message>
    <message>
        <source>While the other GPUs were working too, %1 computed %2 of %3 results wrongly.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>ほかの GPU と同時に動作している間、%1 の計算結果は %3 個のうち %2 個が誤っていました。</translation>
    </message>
    <message>
        <source>Check that the power supply can feed all the GPUs, update the AMD driver and ROCm, and validate again.</source>
        <translation>電源の容量がすべての GPU に足りていることを確認し、AMD ドライバーと ROCm を更新して、もう一度検証してください。</translation>
    </message>
    <message>
        <source>Its memory moves %1 GB/s, with right results.</source>
        <extracomment>%1 = number</extracomment>
        <translation>メモリの転送速度は %1 GB/s で、結果も正しい値でした。</translation>
    </message>
    <message>
        <source>Tandem cannot tell which format %1 should have.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 をどの形式で保存するかを判断できません。</translation>
    </message>
    <message>
        <source>End the name with .html, .csv or .json.</source>
        <translation>名前の末尾を .html、.csv、.json のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 として保存しました。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>フォルダー %1 は存在しません。</translation>
    </message>
    <message>
        <source>Create it, or choose another.</source>
        <translation>作成するか、別のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>The link of %1 carries %2 GB/s, because it came up much narrower or slower than the card can go.</source>
        <extracomment>%1 = GPU, %2 = number</extracomment>
        <translation>%1 のリンクは、カード本来の性能より大幅に少ないレーン数または低い速度で接続されているため、転送速度は %2 GB/s です。</translation>
    </message>
    <message>
        <source>That is normal in a small slot or an OCuLink dock, and slows only the loading of data. Otherwise reseat the card, and check any riser cable.</source>
        <translation>レーン数の少ないスロットや OCuLink ドックでは正常で、遅くなるのはデータの読み込みだけです。それ以外の場合は、カードを挿し直し、ライザーケーブルを確認してください。</translation>
    </message>
    <message>
        <source>The link of %1 carries %2 GB/s. The system says too little about it to tell whether that is normal.</source>
        <extracomment>%1 = GPU, %2 = number</extracomment>
        <translation>%1 のリンクの転送速度は %2 GB/s です。システムから得られる情報が少ないため、正常かどうかは判断できません。</translation>
    </message>
    <message>
        <source>The link of %1 carries only %2 GB/s of the %3 GB/s that it is rated for.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = rating</extracomment>
        <translation>%1 のリンクの転送速度は、定格 %3 GB/s に対して %2 GB/s しかありません。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, and measure again. Then reseat the card; in a dock, try a short 40 Gb/s cable straight into a USB4 port.</source>
        <translation>GPU を使用しているほかのプログラムを終了して、再測定してください。改善しない場合はカードを挿し直し、ドックでは 40 Gb/s 対応の短いケーブルで USB4 ポートに直接接続してみてください。</translation>
    </message>
    <message>
        <source>The link of %1 carries %2 GB/s of the %3 GB/s that it is rated for, which is normal.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = rating</extracomment>
        <translation>%1 のリンクの転送速度は、定格 %3 GB/s に対して %2 GB/s で、正常です。</translation>
    </message>
    <message>
        <source>A copy from %1 to %2 delivered wrong data, so it has no figure.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>%1 から %2 へのコピーで誤ったデータが届いたため、測定値はありません。</translation>
    </message>
    <message>
        <source>Run Validate, which names the part that is at fault.</source>
        <translation>[検証] を実行すると、問題のある箇所がわかります。</translation>
    </message>
    <message>
        <source>The GPUs have no peer access. That is normal on Windows, and nothing is broken: data between them passes through the host&apos;s memory, which is slower. Programs that each use one GPU lose nothing.</source>
        <translation>GPU 間のピアアクセスはありません。Windows ではこれが正常で、故障ではありません。GPU 間のデータはホストのメモリを経由するため遅くなりますが、GPU を 1 つだけ使うプログラムには影響しません。</translation>
    </message>
    <message>
        <source>Peer access works in %1 of %2 directions. There, data goes straight from one GPU to the other.</source>
        <extracomment>%1 = number, %2 = total</extracomment>
        <translation>ピアアクセスは、%2 方向のうち %1 方向で機能します。その方向では、データが GPU 間で直接転送されます。</translation>
    </message>
    <message>
        <source>ROCm&apos;s own tests were all skipped.</source>
        <translation>ROCm 付属のテストはすべてスキップされました。</translation>
    </message>
    <message>
        <source>%1 is now installed.</source>
        <extracomment>%1 = program</extracomment>
        <translation>%1 をインストールしました。</translation>
    </message>
    <message>
        <source>This release of ROCm has no &quot;%1&quot; command.</source>
        <extracomment>%1 = command</extracomment>
        <translation>このリリースの ROCm には「%1」コマンドがありません。</translation>
    </message>
    <message>
        <source>Nothing to do, unless one of your programs asks for it.</source>
        <translation>お使いのプログラムが必要としない限り、対応は不要です。</translation>
    </message>
    <message>
        <source>%1 stays the default ROCm, because apps that are built for it, such as those that use ZLUDA, would stop working.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>既定の ROCm は %1 のままにします。変更すると、ZLUDA を使うアプリなど、これ向けに作られたアプリが動かなくなるためです。</translation>
    </message>
    <message>
        <source>Nothing to do: all else in Tandem works without this step. Only if you compile HIP programs, tick “Make it the default anyway”, or run &quot;tandem-cli rewire&quot;.</source>
        <translation>対応は不要です。このステップがなくても、Tandem のほかの機能はすべて使えます。HIP プログラムをコンパイルする場合に限り、[それでも既定にする] をオンにするか、「tandem-cli rewire」を実行してください。</translation>
    </message>
    <message>
        <source>%1 will no longer be the default ROCm. Apps that are built for it, such as those that use ZLUDA, may stop working.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 は既定の ROCm ではなくなります。ZLUDA を使うアプリなど、これ向けに作られたアプリが動かなくなることがあります。</translation>
    </message>
    <message>
        <source>If one does, roll back.</source>
        <translation>その場合はロールバックしてください。</translation>
    </message>
    <message>
        <source>Tandem will try it all the same. It is safer to update the driver from %4 and restart first.</source>
        <extracomment>%4 = link</extracomment>
        <translation>それでも Tandem は試します。先に %4 からドライバーを更新して再起動するほうが確実です。</translation>
    </message>
    <message>
        <source>ROCm on Windows is not known to support %1 (%2). Tandem will try it all the same.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>Windows の ROCm が %1 (%2) に対応するかは確認されていません。それでも Tandem は試します。</translation>
    </message>
    <message>
        <source>If it fails, programs with a Vulkan mode, such as llama.cpp, can still use it.</source>
        <translation>失敗しても、llama.cpp など Vulkan モードのあるプログラムでは使えます。</translation>
    </message>
    <message>
        <source>This PC keeps the layout that it was set up with, until you choose the other.</source>
        <translation>もう一方を選ぶまで、この PC はセットアップ時の構成を保ちます。</translation>
    </message>
    <message>
        <source>The split layout cannot use %1, because it does not list %2.</source>
        <extracomment>%1 = ROCm stack, %2 = GPU</extracomment>
        <translation>%1 は %2 を認識しないため、分離構成では使えません。</translation>
    </message>
    <message>
        <source>The split layout cannot use %1, because its runtime does not work.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 はランタイムが動作しないため、分離構成では使えません。</translation>
    </message>
    <message>
        <source>Choose the unified layout, or repair that SDK with its installer.</source>
        <translation>統合構成を選ぶか、その SDK をインストーラーで修復してください。</translation>
    </message>
    <message>
        <source>AMD does not name %2 among the GPUs that %1 supports.</source>
        <extracomment>%1 = ROCm stack, %2 = GPU</extracomment>
        <translation>AMD は、%1 が対応する GPU に %2 を挙げていません。</translation>
    </message>
    <message>
        <source>Tandem will try it. If it fails, choose the unified layout.</source>
        <translation>Tandem は試します。失敗した場合は統合構成を選んでください。</translation>
    </message>
    <message>
        <source>The AMD driver&apos;s own HIP runtime could not be loaded.</source>
        <translation>AMD ドライバー付属の HIP ランタイムを読み込めませんでした。</translation>
    </message>
    <message>
        <source>The ROCm that Tandem installs brings its own runtime, so set-up can go on. For programs that use the driver&apos;s, install Adrenalin %1 or later from %2</source>
        <extracomment>%1 = version, %2 = link</extracomment>
        <translation>Tandem がインストールする ROCm には専用のランタイムがあるため、セットアップは続けられます。ドライバーのランタイムを使うプログラムのためには、Adrenalin %1 以降をインストールしてください: %2</translation>
    </message>
    <message>
        <source>The AMD driver&apos;s own HIP runtime needs rocm_kpack.dll, which this driver package does not install.</source>
        <translation>AMD ドライバー付属の HIP ランタイムには rocm_kpack.dll が必要ですが、このドライバーパッケージはそれをインストールしません。</translation>
    </message>
    <message>
        <source>This ROCm does not name %1 among its targets, though its kernels for it are installed.</source>
        <extracomment>%1 = target</extracomment>
        <translation>この ROCm のターゲット一覧に %1 はありませんが、そのカーネルはインストールされています。</translation>
    </message>
    <message>
        <source>Nothing to do if Tandem&apos;s own checks of each GPU pass.</source>
        <translation>Tandem 自身による各 GPU のチェックに合格すれば、対応は不要です。</translation>
    </message>
    <message>
        <source>&quot;rocm-sdk %1&quot; failed. That can happen on a PC that works.</source>
        <extracomment>%1 = command</extracomment>
        <translation>「rocm-sdk %1」が失敗しました。正常な PC でも起こることがあります。</translation>
    </message>
    <message>
        <source>Some of ROCm&apos;s own tests failed: %1. That can happen on a PC that works.</source>
        <extracomment>%1 = tests</extracomment>
        <translation>ROCm 付属のテストの一部が失敗しました: %1。正常な PC でも起こることがあります。</translation>
    </message>
    <message>
        <source>%1 cannot be installed until Windows has restarted.</source>
        <extracomment>%1 = program</extracomment>
        <translation>%1 は、Windows を再起動するまでインストールできません。</translation>
    </message>
    <message>
        <source>Restart the PC, and try again.</source>
        <translation>PC を再起動してから、もう一度試してください。</translation>
    </message>
    <message>
        <source>winget reports that %1 is installed, but Tandem does not find it yet.</source>
        <extracomment>%1 = program</extracomment>
        <translation>winget によると %1 はインストール済みですが、Tandem からはまだ見つかりません。</translation>
    </message>
    <message>
        <source>ROCm may not fit. %3 is enough, so free some space, or choose an install folder on another drive.</source>
        <extracomment>%3 = advised size</extracomment>
        <translation>ROCm が入りきらないかもしれません。%3 あれば十分です。空き容量を増やすか、別のドライブのフォルダーをインストール先に選んでください。</translation>
    </message>
    <message>
        <source>ROCm is not known to work with the Python that you named, %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>指定された Python (%1) で ROCm が動くかどうかは確認されていません。</translation>
    </message>
    <message>
        <source>Tandem will try it. If that fails, let Tandem find a Python.</source>
        <translation>Tandem は試します。失敗した場合は、Python の選択を Tandem に任せてください。</translation>
    </message>
    <message>
        <source>A Python on this PC brings an old Visual C++ runtime of its own, as older Anaconda does. ROCm cannot load beside that.</source>
        <translation>この PC には、古い Anaconda のように、古い Visual C++ ランタイムを同梱した Python があります。そこでは ROCm を読み込めません。</translation>
    </message>
    <message>
        <source>Nothing to do: Install fetches Python %1 into the install folder, and leaves yours alone.</source>
        <extracomment>%1 = version</extracomment>
        <translation>対応は不要です。[インストール] が Python %1 をインストール先フォルダーに取得し、お使いの Python には触れません。</translation>
    </message>
    <message>
        <source>This version of Windows (build %1) is older than ROCm asks for.</source>
        <extracomment>%1 = number</extracomment>
        <translation>この Windows (ビルド %1) は、ROCm が求めるバージョンより古いものです。</translation>
    </message>
    <message>
        <source>Tandem will try all the same. If it does not work, update to Windows 11.</source>
        <translation>それでも Tandem は試します。動かない場合は Windows 11 に更新してください。</translation>
    </message>
    <message>
        <source>Update the AMD driver, or choose the unified layout.</source>
        <translation>AMD ドライバーを更新するか、統合構成を選んでください。</translation>
    </message>
    <message>
        <source>The runtime copied data from %1 to %2 before that data was ready, and no error was reported.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>ランタイムは、データの準備ができる前に %1 から %2 へコピーしました。エラーは報告されていません。</translation>
    </message>
    <message>
        <source>Programs that each use one GPU are safe. Do not split a model over these two GPUs until a newer AMD driver and ROCm pass this check.</source>
        <translation>GPU を 1 つずつ使うプログラムには影響しません。新しい AMD ドライバーと ROCm でこのチェックに合格するまでは、1 つのモデルをこの 2 つの GPU に分けないでください。</translation>
    </message>
    <message>
        <source>The venv in %1 was made from a Python with an old Visual C++ runtime of its own. ROCm may not load beside that.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 の venv は、古い Visual C++ ランタイムを同梱した Python から作られています。そのため ROCm を読み込めないことがあります。</translation>
    </message>
    <message>
        <source>If ROCm does not load, delete that folder and run the set-up again. Tandem then takes another Python.</source>
        <translation>ROCm を読み込めない場合は、そのフォルダーを削除してセットアップをやり直してください。Tandem が別の Python を使います。</translation>
    </message>
    <message>
        <source>Give each GPU a program of its own, and update the AMD driver. The Validate step shows which GPU is at fault.</source>
        <translation>GPU ごとに別のプログラムを使い、AMD ドライバーを更新してください。どの GPU に問題があるかは [検証] ステップでわかります。</translation>
    </message>
    <message>
        <source>Remove that setting. Tandem&apos;s own Install step uses AMD&apos;s index.</source>
        <translation>その設定を削除してください。Tandem の [インストール] ステップは AMD のインデックスを使います。</translation>
    </message>
    <message>
        <source>The address of the index cannot be read. It is not shown here, because it may hold a password.</source>
        <translation>インデックスのアドレスを読み取れません。パスワードが含まれている可能性があるため、ここには表示しません。</translation>
    </message>
    <message>
        <source>Write it as https://NAME:PASSWORD@HOST/PATH. In the password, signs such as / # ? must be percent-encoded.</source>
        <translation>https://NAME:PASSWORD@HOST/PATH の形で書いてください。パスワード中の / # ? などの記号はパーセントエンコードが必要です。</translation>
    </message>
    <message>
        <source>%1 has a line of JSON that is longer than %2.</source>
        <extracomment>%1 = file, %2 = size</extracomment>
        <translation>%1 には %2 を超える JSON の行があります。</translation>
    </message>
    <message>
        <source>Save the log as plain text.</source>
        <translation>ログをプレーンテキストで保存してください。</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is &quot;%3&quot;, which Tandem does not know. It follows Windows instead.</source>
        <extracomment>%1 = file, %2 = name, %3 = value</extracomment>
        <translation>%1 の「%2」が「%3」になっていますが、Tandem はこの値を認識できません。代わりに Windows の設定に従います。</translation>
    </message>
    <message>
        <source>Choose it again in the window, or write one of: %4.</source>
        <extracomment>%4 = values</extracomment>
        <translation>ウィンドウで選び直すか、次のいずれかを書いてください: %4。</translation>
    </message>
    <message>
        <source>The lines of this text were broken by the window that showed it, and Tandem cannot be sure how they go together.</source>
        <translation>このテキストは表示したウィンドウで折り返されており、行のつながりを Tandem は確定できません。</translation>
    </message>
    <message>
        <source>Make that window wider and run the program again, or save its output to a file.</source>
        <translation>そのウィンドウの幅を広げてプログラムを再実行するか、出力をファイルに保存してください。</translation>
    </message>
    <message>
        <source>Name the GPU by its PCI address. If one of them is gone for good, run &quot;tandem-cli detect --forget-absent&quot;.</source>
        <translation>GPU を PCI アドレスで指定してください。もう使わない GPU がある場合は「tandem-cli detect --forget-absent」を実行してください。</translation>
    </message>
    <message>
        <source>Attach it and try again. If it is gone for good, choose “Forget it” on the page of your GPUs, or run &quot;tandem-cli detect --forget-absent&quot;.</source>
        <translation>接続してから再試行してください。もう使わない場合は、GPU のページで [登録を解除] を選ぶか、「tandem-cli detect --forget-absent」を実行してください。</translation>
    </message>
    <message>
        <source>ROCm&apos;s own tests did not pass when they were last tried. That can happen on a PC that works.</source>
        <translation>ROCm 自身のテストは前回の実行で合格しませんでした。正常に動作する PC でも起こることがあります。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli validate&quot;. It tries them again, and its checks of each GPU decide.</source>
        <translation>「tandem-cli validate」を実行してください。テストを再実行し、各 GPU のチェックで判定します。</translation>
    </message>
    <message>
        <source>These packages have lost files: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>次のパッケージのファイルが失われています: %1。</translation>
    </message>
    <message>
        <source>Run the Install step, or &quot;tandem-cli install&quot;. It puts them back.</source>
        <translation>[インストール] ステップまたは「tandem-cli install」を実行してください。ファイルが元に戻ります。</translation>
    </message>
    <message>
        <source>These do not load, and will be reinstalled: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>次のパッケージは読み込めないため、再インストールされます: %1。</translation>
    </message>
    <message>
        <source>These packages need a version that is being replaced, and may stop working: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>次のパッケージは置き換えられるバージョンを必要とするため、動かなくなる可能性があります: %1。</translation>
    </message>
    <message>
        <source>Afterwards, update them or uninstall them.</source>
        <translation>あとで更新するか、アンインストールしてください。</translation>
    </message>
    <message>
        <source>These packages use what is being replaced, and accept the new version: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>次のパッケージは置き換えられるものを使っていますが、新しいバージョンにも対応しています: %1。</translation>
    </message>
    <message>
        <source>%1 (%2) is in another install folder, so it stays.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>%1 (%2) は別のインストールフォルダーにあるため、残します。</translation>
    </message>
    <message>
        <source>To remove it too, uninstall without naming a folder.</source>
        <translation>これも削除するには、フォルダーを指定せずにアンインストールしてください。</translation>
    </message>
    <message>
        <source>%1 is a link to %2 (%3). Tandem follows no link, so both stay.</source>
        <extracomment>%1 = folder, %2 = other folder, %3 = size</extracomment>
        <translation>%1 は %2 (%3) へのリンクです。Tandem はリンクをたどらないため、どちらも残します。</translation>
    </message>
    <message>
        <source>If you no longer need them, delete them yourself.</source>
        <translation>不要であれば、ご自身で削除してください。</translation>
    </message>
    <message>
        <source>Everything but your own files is deleted from %1, which freed %2.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>%1 からご自身のファイル以外をすべて削除し、%2 を解放しました。</translation>
    </message>
    <message>
        <source>%1 also holds files of your own, and they stay: %2</source>
        <extracomment>%1 = folder, %2 = files</extracomment>
        <translation>%1 にはご自身のファイルもあり、これらは残します: %2</translation>
    </message>
    <message>
        <source>Set-up is undone. The folders that are named above as staying are still there.</source>
        <translation>セットアップを取り消しました。上で残すと示したフォルダーはそのままです。</translation>
    </message>
    <message>
        <source>Tandem has installed nothing in %1, so nothing was changed.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>Tandem は %1 に何もインストールしていないため、何も変更していません。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli storage&quot; to see its folders.</source>
        <translation>「tandem-cli storage」を実行すると、フォルダーを確認できます。</translation>
    </message>
    <message>
        <source>This text shows that the program worked, and none of the problems that Tandem knows.</source>
        <translation>このテキストはプログラムが動作したことを示しており、Tandem が知っている問題は見当たりません。</translation>
    </message>
    <message>
        <source>The lines of this text were broken by the window that showed it, so Tandem may have missed its cause.</source>
        <translation>このテキストは表示したウィンドウで折り返されているため、Tandem が原因を見落とした可能性があります。</translation>
    </message>
    <message>
        <source>This text proves none of the causes that Tandem knows, but it does not show that the program succeeded either.</source>
        <translation>このテキストは Tandem が知っているどの原因も示していませんが、プログラムが成功したことも示していません。</translation>
    </message>
    <message>
        <source>Give the program&apos;s whole output, up to its last line.</source>
        <translation>プログラムの出力を最後の行まですべて渡してください。</translation>
    </message>
    <message>
        <source>OLLAMA_HOST holds a name and a password, so Tandem does not contact that server.</source>
        <translation>OLLAMA_HOST に名前とパスワードが含まれているため、Tandem はそのサーバーに接続しません。</translation>
    </message>
    <message>
        <source>To have Tandem manage an Ollama on this PC, remove that variable.</source>
        <translation>この PC の Ollama を Tandem で管理するには、その変数を削除してください。</translation>
    </message>
    <message>
        <source>Restart Ollama: it looks for GPUs only when it starts. With OLLAMA_DEBUG=1, its log also names a GPU that failed to start.</source>
        <translation>Ollama を再起動してください。GPU を探すのは起動時だけです。OLLAMA_DEBUG=1 にすると、起動に失敗した GPU もログに出ます。</translation>
    </message>
    <message>
        <source>Ollama does not list %1, and OLLAMA_LLM_LIBRARY is set, which allows it only &quot;%2&quot;.</source>
        <extracomment>%1 = GPU, %2 = library</extracomment>
        <translation>Ollama の一覧に %1 がありません。OLLAMA_LLM_LIBRARY が設定されているため、「%2」しか使えません。</translation>
    </message>
    <message>
        <source>Remove that variable, and restart Ollama.</source>
        <translation>その変数を削除して、Ollama を再起動してください。</translation>
    </message>
    <message>
        <source>Ollama uses %1 through Vulkan, and its log does not say why not through ROCm.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama は %1 を Vulkan 経由で使っています。ROCm を使わない理由はログにありません。</translation>
    </message>
    <message>
        <source>If it is slow, set OLLAMA_DEBUG=1 and restart Ollama. Its log then names a GPU that failed to start.</source>
        <translation>遅い場合は OLLAMA_DEBUG=1 を設定して Ollama を再起動してください。起動に失敗した GPU がログに出ます。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, and pin each model to a GPU. If they are pinned, choose smaller models or a shorter context.</source>
        <translation>Tandem の Ollama 連携をオンにして、各モデルを GPU に固定してください。固定済みの場合は、より小さいモデルか短いコンテキストを選んでください。</translation>
    </message>
    <message>
        <source>To fit %2, the pinned %1 gets a context of %3 tokens instead of %4. Used without the pin, the model keeps its context.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = number, %4 = other number</extracomment>
        <translation>%2 に収めるため、固定した %1 のコンテキストは %4 ではなく %3 トークンになります。固定を使わない場合、モデルのコンテキストは変わりません。</translation>
    </message>
    <message>
        <source>If your chats are longer than that, choose a GPU with more memory.</source>
        <translation>会話がこれより長くなる場合は、メモリの多い GPU を選んでください。</translation>
    </message>
    <message>
        <source>The pin of %1 to %2 does not hold now. That happens after a restart of the PC, a new order of the GPUs, or an update of Ollama or of the model.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>%1 の %2 への固定は現在有効ではありません。PC の再起動、GPU の順序の変化、Ollama やモデルの更新のあとに起こります。</translation>
    </message>
    <message>
        <source>Loading %1 on %2 would unload your other models, because only %3 of system memory is free.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = size</extracomment>
        <translation>システムメモリの空きが %3 しかないため、%1 を %2 に読み込むと、ほかのモデルがアンロードされます。</translation>
    </message>
    <message>
        <source>Apply the toggle again, or run &quot;tandem-cli ollama on&quot;. That gives this GPU a server of its own.</source>
        <translation>連携を再適用するか、「tandem-cli ollama on」を実行してください。この GPU 専用のサーバーが用意されます。</translation>
    </message>
    <message>
        <source>You asked for the check &quot;%1&quot;, and it did not run.</source>
        <extracomment>%1 = check</extracomment>
        <translation>指定されたチェック「%1」は実行されませんでした。</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier result of this command. It would be replaced.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 は既に存在し、このコマンドの以前の結果ではありません。置き換えられます。</translation>
    </message>
    <message>
        <source>To keep it, give another name with --out.</source>
        <translation>残すには、--out で別の名前を指定してください。</translation>
    </message>
    <message>
        <source>The toggle has stored a context length of %1 tokens, which limits every model.</source>
        <extracomment>%1 = number</extracomment>
        <translation>連携によって %1 トークンのコンテキスト長が保存されており、すべてのモデルが制限されています。</translation>
    </message>
    <message>
        <source>The pin of %1 to %2 was made for another context length than the one in force now.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>%1 の %2 への固定は、現在とは異なるコンテキスト長で作成されています。</translation>
    </message>
    <message>
        <source>%1 has pip %2, which cannot try an install before it changes anything.</source>
        <extracomment>%1 = folder, %2 = version</extracomment>
        <translation>%1 の pip は %2 で、変更する前にインストールを試すことができません。</translation>
    </message>
    <message>
        <source>Run %3 -m pip install --upgrade pip, and then install again.</source>
        <extracomment>%3 = program</extracomment>
        <translation>%3 -m pip install --upgrade pip を実行してから、もう一度インストールしてください。</translation>
    </message>
    <message>
        <source>Its own line says what it needs. Supply that, and ask for it again.</source>
        <translation>必要なものは、そのチェックの行に書かれています。用意してから、もう一度実行してください。</translation>
    </message>
    <message>
        <source>Save the program&apos;s output as text, and use that file. If it is text already, save it again with the encoding UTF-8.</source>
        <translation>プログラムの出力をテキストとして保存し、そのファイルを使ってください。すでにテキストの場合は、文字コードを UTF-8 にして保存し直してください。</translation>
    </message>
    <message>
        <source>%1 is saved in an encoding that Tandem cannot read.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 は、Tandem が読み取れない文字コードで保存されています。</translation>
    </message>
    <message>
        <source>Open it in Notepad, choose Save As, and pick the encoding UTF-8.</source>
        <translation>メモ帳で開き、「名前を付けて保存」で文字コードに UTF-8 を選んでください。</translation>
    </message>
    <message>
        <source>Tandem could not finish, because of a fault of its own.</source>
        <translation>Tandem 自身の不具合のため、完了できませんでした。</translation>
    </message>
    <message>
        <source>Try again. If it happens again, please report it with these details.</source>
        <translation>もう一度お試しください。再び起きる場合は、この詳細を添えて報告してください。</translation>
    </message>
    <message>
        <source>A script in your Startup folder starts the GPUs&apos; own servers again each time you sign in.</source>
        <translation>サインインするたびに、スタートアップフォルダーのスクリプトが各 GPU 専用のサーバーを再び起動します。</translation>
    </message>
    <message>
        <source>To do without it, untick that choice on the Ollama page, or run &quot;tandem-cli ollama on --at-sign-in no&quot;.</source>
        <translation>不要な場合は、Ollama のページでそのチェックを外すか、&quot;tandem-cli ollama on --at-sign-in no&quot; を実行してください。</translation>
    </message>
    <message>
        <source>This PC has changed since you saw the plan, and more would now have to be done. Nothing was changed.</source>
        <translation>計画を表示した後にこの PC の状態が変わり、必要な作業が増えました。何も変更していません。</translation>
    </message>
    <message>
        <source>Try again to see the new plan.</source>
        <translation>もう一度実行して、新しい計画を確認してください。</translation>
    </message>
    <message>
        <source>The history has no entry %1 that can be undone.</source>
        <extracomment>%1 = number</extracomment>
        <translation>履歴に、元に戻せる項目 %1 はありません。</translation>
    </message>
    <message>
        <source>The script that starts the GPUs&apos; own servers when you sign in is missing or out of date.</source>
        <translation>サインイン時に各 GPU 専用のサーバーを起動するスクリプトがないか、古くなっています。</translation>
    </message>
    <message>
        <source>Tick that choice on the Ollama page, or run &quot;tandem-cli ollama on&quot;.</source>
        <translation>Ollama のページでそのチェックを入れるか、&quot;tandem-cli ollama on&quot; を実行してください。</translation>
    </message>
    <message>
        <source>Your settings were restored.</source>
        <translation>設定を復元しました。</translation>
    </message>
    <message>
        <source>The packages on this index do not bring in all that is needed: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>このインデックスのパッケージでは、必要なものがすべてはそろいません: %1。</translation>
    </message>
    <message>
        <source>Remove any variable whose name starts with PIP_, and try again.</source>
        <translation>名前が PIP_ で始まる環境変数をすべて削除して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The packages in %1 are in use by %2.</source>
        <extracomment>%1 = folder, %2 = programs</extracomment>
        <translation>%1 のパッケージは、%2 が使用中です。</translation>
    </message>
    <message>
        <source>Close that program, and try again. The number is its process id in Task Manager.</source>
        <translation>そのプログラムを終了して、もう一度お試しください。数字は、タスク マネージャーに表示されるプロセス ID です。</translation>
    </message>
    <message>
        <source>No earlier version is set aside in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 には、保管中の旧バージョンがありません。</translation>
    </message>
    <message>
        <source>To download an older ROCm, run &quot;tandem-cli update --rocm VERSION&quot;.</source>
        <translation>古い ROCm をダウンロードするには、「tandem-cli update --rocm VERSION」を実行してください。</translation>
    </message>
    <message>
        <source>%1, which lists what is set aside, is damaged.</source>
        <extracomment>%1 = file</extracomment>
        <translation>保管中の内容を記録したファイル %1 が破損しています。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli storage --free&quot;, which deletes the earlier version, and try again.</source>
        <translation>「tandem-cli storage --free」を実行してから、もう一度お試しください。このコマンドは旧バージョンを削除します。</translation>
    </message>
    <message>
        <source>The earlier packages are back in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>以前のパッケージを %1 に戻しました。</translation>
    </message>
    <message>
        <source>Tandem has gone back: the packages in %1 are as they were before.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>Tandem が旧バージョンに戻しました。%1 のパッケージは以前の状態になっています。</translation>
    </message>
    <message>
        <source>The packages in %1 are whole again, with ROCm %2.</source>
        <extracomment>%1 = folder, %2 = version</extracomment>
        <translation>%1 のパッケージは、すべてそろった状態に戻りました。ROCm は %2 です。</translation>
    </message>
    <message>
        <source>If an install or update was cut off, start it again. It goes on from the files already downloaded.</source>
        <translation>インストールや更新が中断された場合は、もう一度開始してください。ダウンロード済みのファイルを使って続行します。</translation>
    </message>
    <message>
        <source>The packages in %1 are as they were before the install.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 のパッケージは、インストール前と同じ状態です。</translation>
    </message>
    <message>
        <source>%1 is locked for all users, so changing it needs an administrator.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 はすべてのユーザー用にロックされているため、変更には管理者権限が必要です。</translation>
    </message>
    <message>
        <source>Roll back, which asks for an administrator and unlocks it. Make the change, and then rewire for all users again.</source>
        <translation>ロールバックしてください。管理者権限を求められ、ロックが解除されます。変更を行ってから、もう一度すべてのユーザーの参照先を変更してください。</translation>
    </message>
    <message>
        <source>No earlier version is set aside.</source>
        <translation>保管中の旧バージョンはありません。</translation>
    </message>
    <message>
        <source>ROCm %1, which is set aside now, will be deleted once the new version has passed its checks.</source>
        <extracomment>%1 = version</extracomment>
        <translation>現在保管中の ROCm %1 は、新しいバージョンがチェックに合格すると削除されます。</translation>
    </message>
    <message>
        <source>The packages that entry %1 replaced can no longer be restored.</source>
        <extracomment>%1 = number</extracomment>
        <translation>項目 %1 で置き換えられたパッケージは、もう復元できません。</translation>
    </message>
    <message>
        <source>Tandem keeps only the last earlier version of each Python, until you free that space.</source>
        <translation>Tandem は Python ごとに直前のバージョンだけを、その領域を解放するまで保管します。</translation>
    </message>
    <message>
        <source>Going back would leave no ROCm in %1, where your settings point.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>旧バージョンに戻すと、設定の参照先である %1 から ROCm がなくなります。</translation>
    </message>
    <message>
        <source>Roll back first.</source>
        <translation>先にロールバックしてください。</translation>
    </message>
    <message>
        <source>There is no ROCm in %1 to update.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 には、更新する ROCm がありません。</translation>
    </message>
    <message>
        <source>Set this PC up first: open Tandem, or run &quot;tandem-cli setup&quot;.</source>
        <translation>先にこの PC をセットアップしてください。Tandem を開くか、「tandem-cli setup」を実行します。</translation>
    </message>
    <message>
        <source>ROCm %1 is installed, and there is no newer release for this PC.</source>
        <extracomment>%1 = version</extracomment>
        <translation>ROCm %1 がインストールされています。この PC 向けの新しいリリースはありません。</translation>
    </message>
    <message>
        <source>ROCm %1 is installed already.</source>
        <extracomment>%1 = version</extracomment>
        <translation>ROCm %1 はすでにインストールされています。</translation>
    </message>
    <message>
        <source>ROCm %1 is available for this PC. You have %2.</source>
        <extracomment>%1 = new version, %2 = installed version</extracomment>
        <translation>この PC で ROCm %1 を利用できます。現在のバージョンは %2 です。</translation>
    </message>
    <message>
        <source>ROCm %1 is out, but asks for AMD&apos;s driver %2 or later.</source>
        <extracomment>%1 = version, %2 = driver</extracomment>
        <translation>ROCm %1 が公開されていますが、AMD ドライバー %2 以降が必要です。</translation>
    </message>
    <message>
        <source>Update the driver first, from %3</source>
        <extracomment>%3 = link</extracomment>
        <translation>先に %3 からドライバーを更新してください</translation>
    </message>
    <message>
        <source>ROCm %1 is not offered, because it failed its checks on this PC.</source>
        <extracomment>%1 = version</extracomment>
        <translation>ROCm %1 は、この PC でチェックに失敗したため、更新の候補に表示されません。</translation>
    </message>
    <message>
        <source>To try it again all the same, run &quot;tandem-cli update --rocm %1&quot;.</source>
        <extracomment>%1 = version</extracomment>
        <translation>それでももう一度試すには、「tandem-cli update --rocm %1」を実行してください。</translation>
    </message>
    <message>
        <source>With ROCm %1, these checks fail that passed before: %2.</source>
        <extracomment>%1 = version, %2 = checks</extracomment>
        <translation>ROCm %1 では、以前は合格していた次のチェックに失敗します: %2。</translation>
    </message>
    <message>
        <source>Tandem will not offer that version again. To try it all the same, run &quot;tandem-cli update --rocm %1&quot;.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Tandem は今後、そのバージョンを更新の候補に表示しません。それでも試すには、「tandem-cli update --rocm %1」を実行してください。</translation>
    </message>
    <message>
        <source>ROCm %1 has replaced %2, and passes every check that passed before.</source>
        <extracomment>%1 = new version, %2 = earlier version</extracomment>
        <translation>ROCm を %2 から %1 に置き換えました。以前に合格していたチェックには、すべて合格しています。</translation>
    </message>
    <message>
        <source>To return to the earlier version, choose “Go back” under Updates, or run &quot;tandem-cli update --back&quot;.</source>
        <translation>旧バージョンに戻すには、[更新] で [旧バージョンに戻す] を選択するか、「tandem-cli update --back」を実行してください。</translation>
    </message>
    <message>
        <source>The checks that fail now did not pass before the update either, so the update stays.</source>
        <translation>現在失敗しているチェックは更新前にも合格していなかったため、更新はそのまま残します。</translation>
    </message>
    <message>
        <source>Ask the doctor, or run &quot;tandem-cli diagnose&quot;.</source>
        <translation>[診断] を使うか、「tandem-cli diagnose」を実行してください。</translation>
    </message>
    <message>
        <source>%1 has a new driver, %2, with which it has not been tested.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1 のドライバーが新しく %2 になりましたが、このドライバーではまだテストしていません。</translation>
    </message>
    <message>
        <source>Open Tandem, or run &quot;tandem-cli validate&quot;.</source>
        <translation>Tandem を開くか、「tandem-cli validate」を実行してください。</translation>
    </message>
    <message>
        <source>The version of ROCm or PyTorch has changed since the checks last ran.</source>
        <translation>前回のチェック以降に、ROCm または PyTorch のバージョンが変わっています。</translation>
    </message>
    <message>
        <source>The checks passed when they last ran, on %1.</source>
        <extracomment>%1 = date and time</extracomment>
        <translation>前回 (%1) のチェックには合格しました。</translation>
    </message>
    <message>
        <source>Some checks failed when they last ran, on %1.</source>
        <extracomment>%1 = date and time</extracomment>
        <translation>前回 (%1) は、一部のチェックに失敗しました。</translation>
    </message>
    <message>
        <source>No results of the checks are stored yet.</source>
        <translation>保存されたチェック結果はまだありません。</translation>
    </message>
    <message>
        <source>Memory speed of %1: %2 GB/s before, and %3 GB/s after.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1 のメモリ速度: 変更前は %2 GB/s、変更後は %3 GB/s です。</translation>
    </message>
    <message>
        <source>FP32 speed of %1: %2 TFLOP/s before, and %3 TFLOP/s after.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1 の FP32 速度: 変更前は %2 TFLOP/s、変更後は %3 TFLOP/s です。</translation>
    </message>
    <message>
        <source>The memory speed of %1 has fallen from %2 to %3 GB/s.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1 のメモリ速度が %2 GB/s から %3 GB/s に低下しました。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, and test again. If it stays slow, go back to the earlier version.</source>
        <translation>GPU を使用している他のプログラムを終了して、もう一度テストしてください。遅いままの場合は、旧バージョンに戻してください。</translation>
    </message>
    <message>
        <source>The FP32 speed of %1 has fallen from %2 to %3 TFLOP/s.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1 の FP32 速度が %2 TFLOP/s から %3 TFLOP/s に低下しました。</translation>
    </message>
    <message>
        <source>The driver of %1 has changed from %2 to %3, and its checks still pass.</source>
        <extracomment>%1 = GPU, %2 = earlier version, %3 = new version</extracomment>
        <translation>%1 のドライバーが %2 から %3 に変わりましたが、引き続きチェックに合格しています。</translation>
    </message>
    <message>
        <source>%1 passed its checks with driver %2, and fails with the new driver, %3.</source>
        <extracomment>%1 = GPU, %2 = earlier version, %3 = new version</extracomment>
        <translation>%1 は、ドライバー %2 ではチェックに合格していましたが、新しいドライバー %3 では失敗します。</translation>
    </message>
    <message>
        <source>Restart the PC and test again. If it still fails, install driver %2 again.</source>
        <extracomment>%2 = earlier version</extracomment>
        <translation>PC を再起動して、もう一度テストしてください。それでも失敗する場合は、ドライバー %2 をインストールし直してください。</translation>
    </message>
    <message>
        <source>No app was found in the usual places.</source>
        <translation>通常の場所にアプリは見つかりませんでした。</translation>
    </message>
    <message>
        <source>If you have one, choose “Add a folder”, or run &quot;tandem-cli apps add FOLDER&quot;.</source>
        <translation>アプリがある場合は、[フォルダーを追加] を選ぶか、「tandem-cli apps add FOLDER」を実行してください。</translation>
    </message>
    <message>
        <source>An app that %1 tells of could not be read, and is left out.</source>
        <extracomment>%1 = file or folder</extracomment>
        <translation>%1 に記録されているアプリの 1 つを読み取れなかったため、一覧に含めていません。</translation>
    </message>
    <message>
        <source>If you miss it, add its folder yourself.</source>
        <translation>必要な場合は、そのフォルダーを自分で追加してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the id of one app nor a folder.</source>
        <extracomment>%1 = name</extracomment>
        <translation>「%1」は、1 つのアプリを指す ID でもフォルダーでもありません。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli apps&quot; to see the ids.</source>
        <translation>ID を確認するには、「tandem-cli apps」を実行してください。</translation>
    </message>
    <message>
        <source>%1 holds no Python: neither a venv nor a built-in one.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 には Python がありません。venv も同梱の Python も見つかりません。</translation>
    </message>
    <message>
        <source>Choose the app&apos;s own folder, or the one that holds pyvenv.cfg or python.exe. Some apps make theirs when they first start.</source>
        <translation>アプリ自体のフォルダーか、pyvenv.cfg または python.exe があるフォルダーを選んでください。初回の起動時に Python 環境を作るアプリもあります。</translation>
    </message>
    <message>
        <source>The Python in %1 would not load what is installed in it. Nothing was changed.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 の Python は、インストールされたものを読み込まない設定です。何も変更していません。</translation>
    </message>
    <message>
        <source>Open the file there whose name ends in ._pth, and add the line &quot;import site&quot; with no # before it.</source>
        <translation>そこにある、名前が ._pth で終わるファイルを開き、先頭に # を付けずに「import site」という行を追加してください。</translation>
    </message>
    <message>
        <source>%1 or its Python is no longer in %2.</source>
        <extracomment>%1 = app, %2 = folder</extracomment>
        <translation>%1 またはその Python が %2 に見つからなくなりました。</translation>
    </message>
    <message>
        <source>Attach its drive. If you have moved or deleted it, remove its shortcuts and take it off the list.</source>
        <translation>そのドライブを接続してください。アプリを移動または削除した場合は、ショートカットを削除して一覧から外してください。</translation>
    </message>
    <message>
        <source>%1 uses DirectML, which does not follow Tandem&apos;s choice of a GPU.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 は DirectML を使用しています。DirectML は Tandem での GPU の選択に従いません。</translation>
    </message>
    <message>
        <source>Choose the GPU in the app. Or repair it, which gives it a PyTorch for ROCm, and start it without its DirectML flag.</source>
        <translation>アプリ内で GPU を選んでください。または、修復して ROCm 用の PyTorch を入れ、DirectML のフラグを付けずに起動してください。</translation>
    </message>
    <message>
        <source>%1 is on the list, as %2.</source>
        <extracomment>%1 = app, %2 = id
----------
%1 = model, %2 = id</extracomment>
        <translation>%1 は %2 として一覧に登録されています。</translation>
    </message>
    <message>
        <source>%1 is no longer among the folders that you added. Its files stay.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 を、追加したフォルダーの一覧から外しました。ファイルはそのまま残ります。</translation>
    </message>
    <message>
        <source>%1 is not among the folders that you added.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 は、追加したフォルダーの一覧にありません。</translation>
    </message>
    <message>
        <source>%1 brings its own engine, which Tandem leaves alone.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 には独自のエンジンがあり、Tandem はそれを変更しません。</translation>
    </message>
    <message>
        <source>Choose its GPUs in the app itself, in its settings for hardware.</source>
        <translation>アプリ自体のハードウェア設定で GPU を選んでください。</translation>
    </message>
    <message>
        <source>Choose a GPU for a model with &quot;lemonade load MODEL --llamacpp-device ROCm1 --save-options&quot;. Its log gives each GPU&apos;s number.</source>
        <translation>「lemonade load MODEL --llamacpp-device ROCm1 --save-options」でモデルの GPU を選んでください。各 GPU の番号はアプリのログで確認できます。</translation>
    </message>
    <message>
        <source>%1 has no PyTorch yet.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 にはまだ PyTorch がありません。</translation>
    </message>
    <message>
        <source>Repair it, which installs the one for your GPUs.</source>
        <translation>修復してください。お使いの GPU に合うものがインストールされます。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, which is built for the processor or for NVIDIA and cannot use your GPUs.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>%1 の PyTorch %2 はプロセッサ用または NVIDIA 用のビルドで、お使いの GPU を使用できません。</translation>
    </message>
    <message>
        <source>Repair it, on the Apps page or with &quot;tandem-cli apps repair&quot;. You can take that back.</source>
        <translation>[アプリ] ページまたは「tandem-cli apps repair」で修復してください。修復は元に戻せます。</translation>
    </message>
    <message>
        <source>Since its repair, %1 has been given PyTorch %2, which cannot use your GPUs. An app&apos;s own update can do that.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>修復後に、お使いの GPU を使用できない PyTorch %2 が %1 にインストールされました。アプリ自体の更新でこうなることがあります。</translation>
    </message>
    <message>
        <source>Repair it again, on the Apps page or with &quot;tandem-cli apps repair&quot;.</source>
        <translation>[アプリ] ページまたは「tandem-cli apps repair」でもう一度修復してください。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, which lacks the code for %3, the GPU that it would take.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1 の PyTorch %2 には、使用される GPU である %3 用のコードがありません。</translation>
    </message>
    <message>
        <source>Repair it, or choose another GPU for it.</source>
        <translation>修復するか、別の GPU を選んでください。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2 with the code for %3, and would take that GPU.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1 の PyTorch %2 には %3 用のコードがあり、起動するとその GPU を使用します。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, and would take %3. Only a check can tell whether it has the code for that GPU.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1 には PyTorch %2 があり、起動すると %3 を使用します。その GPU 用のコードがあるかどうかは、チェックしないとわかりません。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, and would take %3, the GPU inside the processor, although there is a card.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1 には PyTorch %2 があります。グラフィックスカードがあるのに、起動するとプロセッサ内蔵の GPU である %3 を使用します。</translation>
    </message>
    <message>
        <source>Choose the card for it, and start it from Tandem&apos;s shortcut.</source>
        <translation>グラフィックスカードを選び、Tandem のショートカットから起動してください。</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2 for AMD&apos;s GPUs. Which one it would take is not known.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>%1 には AMD の GPU 用の PyTorch %2 があります。どの GPU を使用するかは不明です。</translation>
    </message>
    <message>
        <source>Choose one for it, and start it from Tandem&apos;s shortcut.</source>
        <translation>GPU を 1 つ選び、Tandem のショートカットから起動してください。</translation>
    </message>
    <message>
        <source>%1 reaches the GPU through %2, for which its PyTorch is right as it is.</source>
        <extracomment>%1 = app, %2 = ZLUDA or DirectML</extracomment>
        <translation>%1 は %2 経由で GPU を使用します。この方法には、今の PyTorch のままで問題ありません。</translation>
    </message>
    <message>
        <source>%1 uses ZLUDA, which would stop working with another PyTorch. Nothing was changed.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 は ZLUDA を使用しており、別の PyTorch にすると ZLUDA が動作しなくなります。何も変更していません。</translation>
    </message>
    <message>
        <source>To replace it all the same, run &quot;tandem-cli apps repair&quot; with --replace-zluda, and afterwards start the app without ZLUDA.</source>
        <translation>それでも置き換える場合は、--replace-zluda を付けて「tandem-cli apps repair」を実行し、その後は ZLUDA なしでアプリを起動してください。</translation>
    </message>
    <message>
        <source>%1 is started with %2, which can overrule the GPU that you chose.</source>
        <extracomment>%1 = app, %2 = flags or variables</extracomment>
        <translation>%1 は %2 を付けて起動されます。これは、選んだ GPU より優先されることがあります。</translation>
    </message>
    <message>
        <source>Take that out of the app&apos;s own settings, its batch file, or your arguments for it.</source>
        <translation>アプリ自体の設定、バッチファイル、または自分で指定した引数から、それを削除してください。</translation>
    </message>
    <message>
        <source>“%1” in the Start menu starts the app on %2.</source>
        <extracomment>%1 = shortcut, %2 = GPU</extracomment>
        <translation>スタート メニューの「%1」は、アプリを %2 で起動します。</translation>
    </message>
    <message>
        <source>No GPU is chosen for %1.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 の GPU は選択されていません。</translation>
    </message>
    <message>
        <source>A shortcut for %1 is missing.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 のショートカットが見つかりません。</translation>
    </message>
    <message>
        <source>Choose its GPU again, which makes the shortcut anew.</source>
        <translation>GPU をもう一度選んでください。ショートカットが作り直されます。</translation>
    </message>
    <message>
        <source>%1 is to run on %2, which is not attached now.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1 は %2 で実行する設定ですが、その GPU は現在接続されていません。</translation>
    </message>
    <message>
        <source>Attach it and try again, or choose another GPU on Tandem&apos;s Apps page.</source>
        <translation>接続してもう一度試すか、Tandem の [アプリ] ページで別の GPU を選んでください。</translation>
    </message>
    <message>
        <source>No runtime on this PC lists %1, so an app cannot be kept to it.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>この PC のどのランタイムも %1 を認識していないため、アプリをその GPU に固定できません。</translation>
    </message>
    <message>
        <source>Tandem cannot check %1, since it does not use a PyTorch for ROCm.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 は ROCm 用の PyTorch を使用していないため、Tandem ではチェックできません。</translation>
    </message>
    <message>
        <source>Start it, and see what it says of its GPU.</source>
        <translation>アプリを起動して、GPU についての表示を確認してください。</translation>
    </message>
    <message>
        <source>Tandem does not know how %1 is started.</source>
        <extracomment>%1 = app</extracomment>
        <translation>Tandem には %1 の起動方法がわかりません。</translation>
    </message>
    <message>
        <source>Give it the arguments for its Python, such as main.py: under Options, or after -- on the command line.</source>
        <translation>アプリの Python に渡す引数 (main.py など) を、[オプション] か、コマンドラインの -- の後に指定してください。</translation>
    </message>
    <message>
        <source>The program that starts %1 was not found.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 を起動するプログラムが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Install that program again in its usual place, and open it once.</source>
        <translation>そのプログラムを通常の場所にインストールし直し、一度開いてください。</translation>
    </message>
    <message>
        <source>%1 is started by its own program or script, to which Tandem cannot pass arguments.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 は独自のプログラムまたはスクリプトで起動されるため、Tandem から引数を渡せません。</translation>
    </message>
    <message>
        <source>Put them in the app&apos;s own settings.</source>
        <translation>引数はアプリ自体の設定で指定してください。</translation>
    </message>
    <message>
        <source>%1 is open already, and would not take up the choice of a GPU.</source>
        <extracomment>%1 = program</extracomment>
        <translation>%1 はすでに開いているため、GPU の選択が反映されません。</translation>
    </message>
    <message>
        <source>Close it, and start the app again.</source>
        <translation>それを閉じてから、アプリをもう一度起動してください。</translation>
    </message>
    <message>
        <source>%1 is starting, and sees only %2.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1 を起動しています。アプリからは %2 だけが見えます。</translation>
    </message>
    <message>
        <source>%1 is starting, and chooses its GPU itself.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 を起動しています。GPU はアプリが自分で選びます。</translation>
    </message>
    <message>
        <source>%1 is running on %2.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1 は %2 で動作しています。</translation>
    </message>
    <message>
        <source>%1 is running on %2, and not on %3.</source>
        <extracomment>%1 = app, %2 = GPU, %3 = other GPU</extracomment>
        <translation>%1 は %3 ではなく %2 で動作しています。</translation>
    </message>
    <message>
        <source>Close it, and start it from Tandem&apos;s shortcut.</source>
        <translation>アプリを閉じて、Tandem のショートカットから起動してください。</translation>
    </message>
    <message>
        <source>%1 is running on the processor, not on a GPU.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 は GPU ではなくプロセッサで動作しています。</translation>
    </message>
    <message>
        <source>Close it, and check it.</source>
        <translation>アプリを閉じて、チェックしてください。</translation>
    </message>
    <message>
        <source>%1 is running. Its GPU is unknown: neither the app nor Windows has said yet.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 は動作中です。アプリからも Windows からもまだ報告がないため、GPU は不明です。</translation>
    </message>
    <message>
        <source>Show each program only the card: choose it on the Apps page, open a terminal on it, use &quot;tandem-cli run --gpu %3&quot;, or set HIP_VISIBLE_DEVICES for it.</source>
        <extracomment>%3 = address</extracomment>
        <translation>各プログラムからグラフィックスカードだけが見えるようにしてください。[アプリ] ページでそのカードを選ぶか、そのカードでターミナルを開くか、「tandem-cli run --gpu %3」を使用するか、そのプログラムに HIP_VISIBLE_DEVICES を設定します。</translation>
    </message>
    <message>
        <source>%1 has no pip, and none could be downloaded.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 には pip がなく、ダウンロードもできませんでした。</translation>
    </message>
    <message>
        <source>Your settings stay as they are, because %1 uses ZLUDA and would stop working.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 は ZLUDA を使用しており、設定を変えると動作しなくなるため、設定はそのままにします。</translation>
    </message>
    <message>
        <source>%1 uses ZLUDA, and may stop working when it is started its own way.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 は ZLUDA を使用しているため、アプリ独自の方法で起動すると動作しなくなることがあります。</translation>
    </message>
    <message>
        <source>Start it from a shortcut that Tandem makes on the Apps page, or roll back.</source>
        <translation>Tandem の [アプリ] ページで作成したショートカットから起動するか、ロールバックしてください。</translation>
    </message>
    <message>
        <source>Triton %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Triton %1 がインストールされています。</translation>
    </message>
    <message>
        <source>Triton compiles with Microsoft&apos;s C++ build tools and the Windows SDK, which are not installed.</source>
        <translation>Triton はコンパイルに Microsoft の C++ ビルドツールと Windows SDK を使いますが、これらがインストールされていません。</translation>
    </message>
    <message>
        <source>Install them on the Pre-flight page, or with &quot;tandem-cli get build-tools&quot;.</source>
        <translation>[事前チェック] ページまたは「tandem-cli get build-tools」でインストールしてください。</translation>
    </message>
    <message>
        <source>Triton needs the headers of Python %1, which %2 lacks.</source>
        <extracomment>%1 = version, %2 = folder</extracomment>
        <translation>Triton には Python %1 のヘッダーが必要ですが、%2 にはありません。</translation>
    </message>
    <message>
        <source>Install that version of Python from python.org, and copy its folders include and libs there.</source>
        <translation>python.org からそのバージョンの Python をインストールし、その include フォルダーと libs フォルダーをそこにコピーしてください。</translation>
    </message>
    <message>
        <source>Repair the app. If that does not help, its last lines say why.</source>
        <translation>アプリを修復してください。解決しない場合は、出力の最後の数行に理由が示されています。</translation>
    </message>
    <message>
        <source>These do not load beside PyTorch: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>次のパッケージは PyTorch と一緒に読み込めません: %1。</translation>
    </message>
    <message>
        <source>PyTorch %1 computes right on %2. Kinds of operation tried: %3.</source>
        <extracomment>%1 = version, %2 = GPU, %3 = number</extracomment>
        <translation>PyTorch %1 は %2 で正しく計算できます。試した演算の種類: %3。</translation>
    </message>
    <message>
        <source>PyTorch %1 and Triton compute right on %2. Kinds of operation tried: %3.</source>
        <extracomment>%1 = version, %2 = GPU, %3 = number</extracomment>
        <translation>PyTorch %1 と Triton は %2 で正しく計算できます。試した演算の種類: %3。</translation>
    </message>
    <message>
        <source>On %1, PyTorch got all %3 values of %2 right.</source>
        <extracomment>%1 = GPU, %2 = operation, %3 = number</extracomment>
        <translation>%1 で PyTorch が計算した %2 は、%3 個の値がすべて正しい結果でした。</translation>
    </message>
    <message>
        <source>On %1, PyTorch stopped with an error in %2.</source>
        <extracomment>%1 = GPU, %2 = operation</extracomment>
        <translation>%1 で、PyTorch が %2 の実行中にエラーで停止しました。</translation>
    </message>
    <message>
        <source>Its last lines say why. If they name a missing file or kernel, install or repair PyTorch again.</source>
        <translation>出力の最後の数行に理由が示されています。ファイルやカーネルがないと書かれている場合は、PyTorch をもう一度インストールまたは修復してください。</translation>
    </message>
    <message>
        <source>On %1, PyTorch crashed in %2.</source>
        <extracomment>%1 = GPU, %2 = operation</extracomment>
        <translation>%1 で、PyTorch が %2 の実行中にクラッシュしました。</translation>
    </message>
    <message>
        <source>On %1, PyTorch did not finish %2 in the time allowed.</source>
        <extracomment>%1 = GPU, %2 = operation</extracomment>
        <translation>%1 で、PyTorch が制限時間内に %2 を完了しませんでした。</translation>
    </message>
    <message>
        <source>On %1, PyTorch got %3 of the %4 values of %2 wrong.</source>
        <extracomment>%1 = GPU, %2 = operation, %3 = number, %4 = total</extracomment>
        <translation>%1 で PyTorch が計算した %2 は、%4 個の値のうち %3 個が誤っていました。</translation>
    </message>
    <message>
        <source>Its shortcut has a remedy. %1</source>
        <extracomment>%1 = what it does</extracomment>
        <translation>ショートカットに対処法が適用されています。%1</translation>
    </message>
    <message>
        <source>There is no remedy &quot;%1&quot;.</source>
        <extracomment>%1 = name</extracomment>
        <translation>「%1」という対処法はありません。</translation>
    </message>
    <message>
        <source>Name some of these with --remedies, or say none: %2.</source>
        <extracomment>%2 = ids</extracomment>
        <translation>--remedies には、none か、次のうち 1 つ以上を指定してください: %2。</translation>
    </message>
    <message>
        <source>%1 is started by its own program, through which this remedy would not arrive.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 は専用のプログラムから起動されるため、この対処法は反映されません。</translation>
    </message>
    <message>
        <source>Make the same change in the app&apos;s own settings. For attention, ComfyUI has the argument --use-split-cross-attention.</source>
        <translation>アプリ自体の設定で同じ変更を行ってください。アテンションについては、ComfyUI に引数 --use-split-cross-attention があります。</translation>
    </message>
    <message>
        <source>%1 passed all its checks on %2, so there is nothing to cure.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1 は %2 ですべてのチェックに合格したため、解決が必要な問題はありません。</translation>
    </message>
    <message>
        <source>If it still goes wrong, give its log to the Doctor page, or to &quot;tandem-cli explain&quot;.</source>
        <translation>それでも問題が起きる場合は、アプリのログを [診断] ページか「tandem-cli explain」で解析してください。</translation>
    </message>
    <message>
        <source>On %2, %1 fails in %3. That is the work of %4.</source>
        <extracomment>%1 = app, %2 = GPU, %3 = operation, %4 = library</extracomment>
        <translation>%2 では、%1 は「%3」で失敗します。この処理は %4 が担当しています。</translation>
    </message>
    <message>
        <source>On %2, %1 gets wrong results in %3. That is the work of %4.</source>
        <extracomment>%1 = app, %2 = GPU, %3 = operation, %4 = library</extracomment>
        <translation>%2 では、%1 は「%3」で誤った結果を出します。この処理は %4 が担当しています。</translation>
    </message>
    <message>
        <source>Tandem found a cure that works on %2. Taken in turn, %1 runs with it passed, and %1 without it failed.</source>
        <extracomment>%1 = number, %2 = GPU</extracomment>
        <translation>%2 で有効な解決策が見つかりました。交互に実行したところ、適用した %1 回は成功し、適用しなかった %1 回は失敗しました。</translation>
    </message>
    <message>
        <source>The app takes %1 today, so its shortcut will too.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>このアプリは現在 %1 を使用しているため、ショートカットも同じ GPU を使用します。</translation>
    </message>
    <message>
        <source>To have it use %2 instead, choose that GPU for it first, and then search again.</source>
        <extracomment>%2 = other GPU</extracomment>
        <translation>代わりに %2 を使うには、先にアプリにその GPU を選択してから、もう一度探してください。</translation>
    </message>
    <message>
        <source>The cure has this remedy. %1</source>
        <extracomment>%1 = what it does</extracomment>
        <translation>解決策には次の対処法が含まれます。%1</translation>
    </message>
    <message>
        <source>The app&apos;s shortcut has the cure now, and its checks pass. From now on, start the app from that shortcut.</source>
        <translation>アプリのショートカットに解決策を適用し、チェックにも合格しました。今後は、そのショートカットからアプリを起動してください。</translation>
    </message>
    <message>
        <source>The app still fails, since nothing was changed.</source>
        <translation>何も変更していないため、アプリの問題は残ったままです。</translation>
    </message>
    <message>
        <source>To keep the cure in its shortcut, run &quot;tandem-cli apps pin %1 --gpu %2 --remedies %3&quot;.</source>
        <extracomment>%1 = app, %2 = address, %3 = remedies</extracomment>
        <translation>解決策をショートカットに保存するには、「tandem-cli apps pin %1 --gpu %2 --remedies %3」を実行してください。</translation>
    </message>
    <message>
        <source>None of the remedies that Tandem tried cures %1.</source>
        <extracomment>%1 = app</extracomment>
        <translation>Tandem が試したどの対処法でも、%1 の問題は解決しませんでした。</translation>
    </message>
    <message>
        <source>Repair it, on the Apps page or with &quot;tandem-cli apps repair %2&quot;. If its PyTorch is up to date already, update the AMD driver.</source>
        <extracomment>%2 = id</extracomment>
        <translation>[アプリ] ページまたは「tandem-cli apps repair %2」で修復してください。PyTorch がすでに最新の場合は、AMD ドライバーを更新してください。</translation>
    </message>
    <message>
        <source>%1 had PyTorch %2 before, and that is still set aside.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>%1 は以前 PyTorch %2 を使用しており、そのバージョンはまだ保管されています。</translation>
    </message>
    <message>
        <source>If the app worked then, go back to it in History, or with &quot;tandem-cli rollback --entry %3&quot;.</source>
        <extracomment>%3 = number</extracomment>
        <translation>そのときアプリが動作していた場合は、[履歴] または「tandem-cli rollback --entry %3」でそのバージョンに戻してください。</translation>
    </message>
    <message>
        <source>The fault comes only sometimes, so no remedy can be shown to cure it.</source>
        <translation>この問題はときどきしか起きないため、どの対処法についても効果を確かめられません。</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt, and close other programs that use the GPU. Then test the GPU itself with &quot;tandem-cli validate&quot;.</source>
        <translation>オーバークロックや低電圧化を解除し、GPU を使用しているほかのプログラムを終了してください。その後、「tandem-cli validate」で GPU 自体をテストしてください。</translation>
    </message>
    <message>
        <source>The search stopped at its limit of %1 minutes, before it had shown a cure.</source>
        <extracomment>%1 = number</extracomment>
        <translation>解決策を確認できないまま制限時間の %1 分に達したため、探索を停止しました。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU or the disk, and try again.</source>
        <translation>GPU やディスクを使用しているほかのプログラムを終了して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>That run hung, so the search stopped. More runs could freeze the PC.</source>
        <translation>その実行が応答しなくなったため、探索を停止しました。続けると PC がフリーズするおそれがあります。</translation>
    </message>
    <message>
        <source>Restart the PC, and update the AMD driver. If it hangs again, repair the app.</source>
        <translation>PC を再起動し、AMD ドライバーを更新してください。再び応答しなくなる場合は、アプリを修復してください。</translation>
    </message>
    <message>
        <source>The GPU faulted or was reset in that run, so the search stopped. More runs could freeze the PC.</source>
        <translation>その実行中に GPU でエラーまたはリセットが発生したため、探索を停止しました。続けると PC がフリーズするおそれがあります。</translation>
    </message>
    <message>
        <source>Restart the PC, undo any overclock or undervolt, and update the AMD driver.</source>
        <translation>PC を再起動し、オーバークロックや低電圧化を解除して、AMD ドライバーを更新してください。</translation>
    </message>
    <message>
        <source>The installed ROCm has no kernels for %1 (%2), and crashes as it looks for GPUs.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>インストールされている ROCm には %1 (%2) 用のカーネルがなく、GPU を探すときに異常終了します。</translation>
    </message>
    <message>
        <source>Replace it: run the Install step with this GPU and PyTorch ticked. A new driver is not known to help.</source>
        <translation>この GPU と PyTorch を選択して [インストール] ステップを実行し、置き換えてください。新しいドライバーで解決した例は確認されていません。</translation>
    </message>
    <message>
        <source>This text is from %1, which is on this PC.</source>
        <extracomment>%1 = app</extracomment>
        <translation>このテキストは、この PC にある %1 のものです。</translation>
    </message>
    <message>
        <source>Tandem can run its checks and search for a cure. Run &quot;tandem-cli diagnose --app %2&quot;.</source>
        <extracomment>%2 = folder</extracomment>
        <translation>Tandem でこのアプリをチェックし、解決策を探すことができます。「tandem-cli diagnose --app %2」を実行してください。</translation>
    </message>
    <message>
        <source>Copy all that hipInfo, rocminfo, clinfo, amd-smi, vulkaninfo, dxdiag, Win32_VideoController or PyTorch&apos;s collect_env prints, or the start of a log of llama.cpp or Ollama.</source>
        <translation>hipInfo、rocminfo、clinfo、amd-smi、vulkaninfo、dxdiag、Win32_VideoController、PyTorch の collect_env のいずれかの出力全体か、llama.cpp または Ollama のログの先頭部分をコピーしてください。</translation>
    </message>
    <message>
        <source>Choose the discrete GPU for the app on Tandem&apos;s Apps page. Start any other program with &quot;tandem-cli run --gpu dgpu -- PROGRAM&quot;.</source>
        <translation>Tandem の [アプリ] ページで、アプリにディスクリート GPU を選択してください。ほかのプログラムは「tandem-cli run --gpu dgpu -- PROGRAM」で起動してください。</translation>
    </message>
    <message>
        <source>Let the program see only the discrete GPU: set ROCR_VISIBLE_DEVICES to its number among rocminfo&apos;s GPUs, counted from 0.</source>
        <translation>プログラムからディスクリート GPU だけが見えるようにしてください。ROCR_VISIBLE_DEVICES に、rocminfo が表示する GPU の中での番号 (0 から数えます) を設定します。</translation>
    </message>
    <message>
        <source>WSL passes in every GPU, and ROCm there supports only one. Disable the integrated GPU in Device Manager.</source>
        <translation>WSL にはすべての GPU が渡されますが、WSL の ROCm は 1 つにしか対応していません。デバイス マネージャーで内蔵 GPU を無効にしてください。</translation>
    </message>
    <message>
        <source>This PC has %1. Choose the discrete GPU for the app on Tandem&apos;s Apps page. Start any other program with &quot;tandem-cli run --gpu dgpu -- PROGRAM&quot;.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>この PC には %1 があります。Tandem の [アプリ] ページで、アプリにディスクリート GPU を選択してください。ほかのプログラムは「tandem-cli run --gpu dgpu -- PROGRAM」で起動してください。</translation>
    </message>
    <message>
        <source>Repair an app that uses PyTorch on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. Of any other program, install a build that has the GPU&apos;s gfx target, or its Vulkan build.</source>
        <translation>PyTorch を使うアプリは、Tandem の [アプリ] ページまたは「tandem-cli apps repair APP」で修復してください。ほかのプログラムは、その GPU の gfx ターゲットを含むビルドか、Vulkan 版をインストールしてください。</translation>
    </message>
    <message>
        <source>This PC has %1. Repair an app that uses PyTorch on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;; by hand, install &quot;torch[%3]&quot; from %4. For llama.cpp, build with GPU_TARGETS=&quot;%2&quot;, or use its Vulkan build.</source>
        <extracomment>%1 = GPUs, %2 = targets, %3 = extras, %4 = index</extracomment>
        <translation>この PC には %1 があります。PyTorch を使うアプリは、Tandem の [アプリ] ページまたは「tandem-cli apps repair APP」で修復してください。手動で行う場合は、%4 から「torch[%3]」をインストールします。llama.cpp は、GPU_TARGETS=&quot;%2&quot; でビルドするか、Vulkan 版を使用してください。</translation>
    </message>
    <message>
        <source>Use a ROCm release that has the target, or hide the GPU that lacks it. If it is hipBLASLt that fails, set TORCH_BLAS_PREFER_HIPBLASLT=0 and DISABLE_ADDMM_CUDA_LT=1.</source>
        <translation>そのターゲットを含む ROCm リリースを使用するか、ターゲットが含まれていない GPU を隠してください。失敗しているのが hipBLASLt の場合は、TORCH_BLAS_PREFER_HIPBLASLT=0 と DISABLE_ADDMM_CUDA_LT=1 を設定してください。</translation>
    </message>
    <message>
        <source>rocBLAS went on without hipBLASLt, which is at worst slower. If the program fails, the cause is elsewhere. Set ROCBLAS_USE_HIPBLASLT=0 to end the warning.</source>
        <translation>rocBLAS は hipBLASLt なしで処理を続けました。影響があっても遅くなるだけです。プログラムが失敗する場合、原因はほかにあります。警告を止めるには、ROCBLAS_USE_HIPBLASLT=0 を設定してください。</translation>
    </message>
    <message>
        <source>That is the likely cause of this error, which turning hipBLASLt off avoids. To have Tandem try it, choose “Find a cure” on Tandem&apos;s Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>これがこのエラーの原因と考えられ、hipBLASLt をオフにすると回避できます。Tandem で試すには、Tandem の [アプリ] ページで [解決策を探す] を選択するか、「tandem-cli diagnose --app APP」を実行してください。</translation>
    </message>
    <message>
        <source>Delete the variable; &quot;tandem-cli diagnose --fix gfx-override-ignored-on-windows&quot; does that. Then install a build that has the GPU&apos;s real target.</source>
        <translation>この環境変数を削除してください。「tandem-cli diagnose --fix gfx-override-ignored-on-windows」で削除できます。その後、GPU の実際のターゲットを含むビルドをインストールしてください。</translation>
    </message>
    <message>
        <source>Delete the variable; &quot;tandem-cli diagnose --fix gfx-override-ignored-on-windows&quot; does that. Then install a build that has the real target. This PC has %1.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>この環境変数を削除してください。「tandem-cli diagnose --fix gfx-override-ignored-on-windows」で削除できます。その後、実際のターゲットを含むビルドをインストールしてください。この PC には %1 があります。</translation>
    </message>
    <message>
        <source>Remove HIP_VISIBLE_DEVICES and its like; &quot;tandem-cli diagnose --fix gpu-hidden-by-env&quot; does that, unless the program&apos;s own script sets them. Choose a GPU on Tandem&apos;s Apps page instead.</source>
        <translation>HIP_VISIBLE_DEVICES と同様の環境変数を削除してください。プログラム自身のスクリプトで設定されている場合を除き、「tandem-cli diagnose --fix gpu-hidden-by-env」で削除できます。GPU は、代わりに Tandem の [アプリ] ページで選択してください。</translation>
    </message>
    <message>
        <source>Unset HIP_VISIBLE_DEVICES, CUDA_VISIBLE_DEVICES, ROCR_VISIBLE_DEVICES and GPU_DEVICE_ORDINAL. If you need one, set only that one, and only for one program.</source>
        <translation>HIP_VISIBLE_DEVICES、CUDA_VISIBLE_DEVICES、ROCR_VISIBLE_DEVICES、GPU_DEVICE_ORDINAL の設定を解除してください。必要なものがあれば、その 1 つだけを、1 つのプログラムに限って設定してください。</translation>
    </message>
    <message>
        <source>Check that this ROCm supports the GPU, then update the AMD driver. &quot;tandem-cli diagnose&quot; checks both, and the Visual C++ runtime.</source>
        <translation>この ROCm がその GPU に対応していることを確認してから、AMD ドライバーを更新してください。「tandem-cli diagnose」で、この両方と Visual C++ ランタイムをチェックできます。</translation>
    </message>
    <message>
        <source>Run rocminfo. If it fails, load amdgpu, and join the groups render and video. If it lists the GPU and this is WSL, remove libhsa-runtime64.so* from the folder torch/lib.</source>
        <translation>rocminfo を実行してください。失敗する場合は、amdgpu を読み込み、render グループと video グループに参加してください。GPU が表示され、WSL を使用している場合は、フォルダー torch/lib から libhsa-runtime64.so* を削除してください。</translation>
    </message>
    <message>
        <source>Install AMD&apos;s librocdxg and a Windows driver that supports it. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1. If rocminfo lists the GPU, remove libhsa-runtime64.so* from the folder torch/lib.</source>
        <translation>AMD の librocdxg と、それに対応する Windows ドライバーをインストールしてください。ROCm 7.13 より前では、HSA_ENABLE_DXG_DETECTION=1 も設定します。rocminfo に GPU が表示される場合は、フォルダー torch/lib から libhsa-runtime64.so* を削除してください。</translation>
    </message>
    <message>
        <source>The program loads an amdhip64 of its own or an SDK&apos;s, which may not suit the driver. Rename that file, so that the driver&apos;s own is used, or try another release of the program.</source>
        <translation>プログラムは付属の、または SDK の amdhip64 を読み込んでおり、ドライバーに合っていない可能性があります。そのファイルの名前を変更してドライバー付属のものが使われるようにするか、プログラムの別のリリースを試してください。</translation>
    </message>
    <message>
        <source>Check that this ROCm supports %1, then update the AMD driver. &quot;tandem-cli diagnose&quot; checks both, and the Visual C++ runtime.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>この ROCm が %1 に対応していることを確認してから、AMD ドライバーを更新してください。「tandem-cli diagnose」で、この両方と Visual C++ ランタイムをチェックできます。</translation>
    </message>
    <message>
        <source>HIP could not read the GPU&apos;s memory. Most likely the program&apos;s ROCm was given the driver&apos;s runtime instead of its own.</source>
        <translation>HIP が GPU のメモリを読み取れませんでした。プログラムの ROCm に、付属のものではなくドライバーのランタイムが読み込まれた可能性が高いです。</translation>
    </message>
    <message>
        <source>Update the AMD driver and the program&apos;s ROCm engine, or choose its Vulkan engine.</source>
        <translation>AMD ドライバーとプログラムの ROCm エンジンを更新するか、Vulkan エンジンを選択してください。</translation>
    </message>
    <message>
        <source>Install the ROCm release that the program was built for. Add its lib folder to LD_LIBRARY_PATH, or to ldconfig&apos;s list.</source>
        <translation>プログラムのビルド対象の ROCm リリースをインストールしてください。その lib フォルダーを、LD_LIBRARY_PATH か ldconfig の一覧に追加してください。</translation>
    </message>
    <message>
        <source>Install the current Visual C++ redistributable with &quot;tandem-cli get vc-runtime&quot;. If the file is libomp140, which it lacks, update PyTorch.</source>
        <translation>「tandem-cli get vc-runtime」で最新の Visual C++ 再頒布可能パッケージをインストールしてください。ファイルが libomp140 の場合は、このパッケージに含まれていないため、PyTorch を更新してください。</translation>
    </message>
    <message>
        <source>This PyTorch needs Microsoft&apos;s OpenMP library, which the Visual C++ redistributable lacks.</source>
        <translation>この PyTorch には Microsoft の OpenMP ライブラリが必要ですが、Visual C++ 再頒布可能パッケージには含まれていません。</translation>
    </message>
    <message>
        <source>Install the C++ Build Tools with &quot;tandem-cli get build-tools&quot;, or get a newer PyTorch by repairing the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;.</source>
        <translation>「tandem-cli get build-tools」で C++ Build Tools をインストールするか、Tandem の [アプリ] ページまたは「tandem-cli apps repair APP」でアプリを修復して新しい PyTorch を入手してください。</translation>
    </message>
    <message>
        <source>Try smaller batches, or another release of ROCm or of the driver. &quot;dmesg&quot; may show what hung.</source>
        <translation>バッチサイズを小さくするか、ROCm またはドライバーの別のリリースを試してください。何が応答しなくなったかは、「dmesg」でわかることがあります。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s C++ Build Tools with &quot;tandem-cli get build-tools&quot;, and start the program from their x64 prompt.</source>
        <translation>「tandem-cli get build-tools」で Microsoft の C++ Build Tools をインストールし、その x64 コマンド プロンプトからプログラムを起動してください。</translation>
    </message>
    <message>
        <source>Install the libstdc++ headers of the newest GCC that is installed, such as libstdc++-14-dev.</source>
        <translation>インストールされている最新の GCC 用の libstdc++ ヘッダー (libstdc++-14-dev など) をインストールしてください。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli diagnose --fix hip-path-conflict&quot;, or clear HIP_PATH and ROCM_PATH in the terminal that uses this compiler.</source>
        <translation>「tandem-cli diagnose --fix hip-path-conflict」を実行するか、このコンパイラを使うターミナルで HIP_PATH と ROCM_PATH をクリアしてください。</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;.</source>
        <translation>Tandem の [アプリ] ページまたは「tandem-cli apps repair APP」でアプリを修復してください。</translation>
    </message>
    <message>
        <source>Uninstall PyTorch, and install it again from AMD&apos;s index or from pytorch.org&apos;s index for ROCm.</source>
        <translation>PyTorch をアンインストールし、AMD のインデックスか pytorch.org の ROCm 用インデックスからインストールし直してください。</translation>
    </message>
    <message>
        <source>This PC has %1. Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. By hand, uninstall PyTorch, and install &quot;torch[%3]&quot; from %4</source>
        <extracomment>%1 = GPUs, %3 = extras, %4 = index</extracomment>
        <translation>この PC には %1 があります。Tandem の [アプリ] ページまたは「tandem-cli apps repair APP」でアプリを修復してください。手動で行う場合は、PyTorch をアンインストールし、次の場所から「torch[%3]」をインストールしてください: %4</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;, which installs a matching set.</source>
        <translation>Tandem の [アプリ] ページまたは「tandem-cli apps repair APP」でアプリを修復してください。互いに対応するパッケージ一式がインストールされます。</translation>
    </message>
    <message>
        <source>Make the venv again with a version that the index serves. &quot;python3.12 -m venv&quot; is the safest choice.</source>
        <translation>インデックスが対応しているバージョンで venv を作り直してください。「python3.12 -m venv」が最も確実です。</translation>
    </message>
    <message>
        <source>Let Tandem choose the index: repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. The ROCm packages at pytorch.org are for Linux only.</source>
        <translation>インデックスの選択は Tandem に任せられます。Tandem の [アプリ] ページまたは「tandem-cli apps repair APP」でアプリを修復してください。pytorch.org の ROCm パッケージは Linux 専用です。</translation>
    </message>
    <message>
        <source>Install from AMD&apos;s index for your GPU&apos;s family.</source>
        <translation>お使いの GPU のファミリ用の AMD インデックスからインストールしてください。</translation>
    </message>
    <message>
        <source>This PC has %1. Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. By hand, install &quot;torch[%3]&quot; or &quot;rocm[libraries,%3]&quot; from %4.</source>
        <extracomment>%1 = GPUs, %3 = extras, %4 = index</extracomment>
        <translation>この PC には %1 があります。Tandem の [アプリ] ページまたは「tandem-cli apps repair APP」でアプリを修復してください。手動で行う場合は、%4 から「torch[%3]」または「rocm[libraries,%3]」をインストールしてください。</translation>
    </message>
    <message>
        <source>Correct or clear https_proxy, all_proxy, or the proxy in pip.conf. A proxy&apos;s own address usually starts with http://.</source>
        <translation>https_proxy、all_proxy、または pip.conf のプロキシ設定を修正するかクリアしてください。プロキシ自体のアドレスは通常 http:// で始まります。</translation>
    </message>
    <message>
        <source>Free some space. Downloads are unpacked in TMPDIR, which is often small, and kept in pip&apos;s cache.</source>
        <translation>空き領域を増やしてください。ダウンロードしたファイルは TMPDIR (容量が小さいことがよくあります) に展開され、pip のキャッシュに保存されます。</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, or run &quot;tandem-cli ollama on&quot;, which sets OLLAMA_IGPU_ENABLE=1. That needs Ollama 0.30 or later.</source>
        <translation>Tandem の Ollama 連携をオンにするか、「tandem-cli ollama on」を実行してください。OLLAMA_IGPU_ENABLE=1 が設定されます。これには Ollama 0.30 以降が必要です。</translation>
    </message>
    <message>
        <source>Set OLLAMA_IGPU_ENABLE=1 for Ollama&apos;s service, and restart it. That needs Ollama 0.30 or later.</source>
        <translation>Ollama のサービスに OLLAMA_IGPU_ENABLE=1 を設定し、サービスを再起動してください。これには Ollama 0.30 以降が必要です。</translation>
    </message>
    <message>
        <source>Give each model a GPU of its own on Tandem&apos;s Ollama page, or shorten the context. If the line says system_limited=true, leave more RAM to the system.</source>
        <translation>Tandem の [Ollama] ページでモデルごとに専用の GPU を割り当てるか、コンテキストを短くしてください。その行に system_limited=true とある場合は、システム用に残す RAM を増やしてください。</translation>
    </message>
    <message>
        <source>Change it in the firmware, or use a Vulkan build, which can also use the memory that the GPU shares with the system.</source>
        <translation>ファームウェアで変更するか、Vulkan 版を使用してください。Vulkan 版は、GPU がシステムと共有するメモリも使用できます。</translation>
    </message>
    <message>
        <source>WSL gets half of the RAM by default. Raise memory= in .wslconfig, or change the GPU&apos;s share in the firmware.</source>
        <translation>WSL には既定で RAM の半分が割り当てられます。.wslconfig の memory= を大きくするか、ファームウェアで GPU への割り当てを変更してください。</translation>
    </message>
    <message>
        <source>The HIP runtime crashed as PyTorch first looked for GPUs. That happens when it does not serve one of them.</source>
        <translation>PyTorch が最初に GPU を探したときに、HIP ランタイムが異常終了しました。これは、ランタイムが対応していない GPU がある場合に起こります。</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;, which gives it a PyTorch for your GPU. A new driver is not known to help.</source>
        <translation>Tandem の [アプリ] ページまたは「tandem-cli apps repair APP」でアプリを修復してください。お使いの GPU 用の PyTorch がインストールされます。新しいドライバーで解決した例は確認されていません。</translation>
    </message>
    <message>
        <source>Install a PyTorch whose ROCm has the GPU&apos;s target, and hide any other GPU with ROCR_VISIBLE_DEVICES.</source>
        <translation>その GPU のターゲットを含む ROCm を使う PyTorch をインストールし、ほかの GPU は ROCR_VISIBLE_DEVICES で隠してください。</translation>
    </message>
    <message>
        <source>The program crashed in native code. The text does not show why.</source>
        <translation>プログラムがネイティブコード内で異常終了しました。このテキストからは理由がわかりません。</translation>
    </message>
    <message>
        <source>Hide an integrated GPU, check that the build has the card&apos;s target, and try Vulkan if the program has it. For an app that uses PyTorch, choose “Find a cure” on Tandem&apos;s Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>内蔵 GPU を隠し、ビルドにカードのターゲットが含まれていることを確認し、プログラムが対応していれば Vulkan を試してください。PyTorch を使うアプリの場合は、Tandem の [アプリ] ページで [解決策を探す] を選択するか、「tandem-cli diagnose --app APP」を実行してください。</translation>
    </message>
    <message>
        <source>Hide an integrated GPU with ROCR_VISIBLE_DEVICES, check that the build has the card&apos;s target, and try Vulkan if the program has it.</source>
        <translation>ROCR_VISIBLE_DEVICES で内蔵 GPU を隠し、ビルドにカードのターゲットが含まれていることを確認し、プログラムが対応していれば Vulkan を試してください。</translation>
    </message>
    <message>
        <source>The program crashed in hipBLASLt or rocBLAS. The text does not show why.</source>
        <translation>プログラムが hipBLASLt または rocBLAS 内で異常終了しました。このテキストからは理由がわかりません。</translation>
    </message>
    <message>
        <source>Move the program to a short path, since these libraries can crash in deep folders. For an app that uses PyTorch, choose “Find a cure” on Tandem&apos;s Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>これらのライブラリは階層の深いフォルダーで異常終了することがあるため、プログラムを短いパスに移動してください。PyTorch を使うアプリの場合は、Tandem の [アプリ] ページで [解決策を探す] を選択するか、「tandem-cli diagnose --app APP」を実行してください。</translation>
    </message>
    <message>
        <source>The app&apos;s PyTorch finds no GPU. Usually it is built for the processor or for NVIDIA.</source>
        <translation>アプリの PyTorch が GPU を見つけられません。たいていは、プロセッサ用か NVIDIA 用のビルドであることが原因です。</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. Do not skip the app&apos;s test: that only moves the work to the processor.</source>
        <translation>Tandem の [アプリ] ページまたは「tandem-cli apps repair APP」でアプリを修復してください。アプリのテストはスキップしないでください。処理がプロセッサに移るだけです。</translation>
    </message>
    <message>
        <source>Check that rocminfo lists the GPU, and that &quot;pip show torch&quot; gives a version with +rocm. Do not skip the app&apos;s test: that only moves the work to the processor.</source>
        <translation>rocminfo に GPU が表示されることと、「pip show torch」のバージョンに +rocm が付いていることを確認してください。アプリのテストはスキップしないでください。処理がプロセッサに移るだけです。</translation>
    </message>
    <message>
        <source>ROCm in WSL stopped at a display adapter that it does not know. One such adapter keeps it from using any.</source>
        <translation>WSL の ROCm が、認識できないディスプレイ アダプターで停止しました。そのようなアダプターが 1 つでもあると、どのアダプターも使用できません。</translation>
    </message>
    <message>
        <source>Install a newer ROCm for WSL that lists your card. Until then, disable the other adapters, such as an integrated GPU, in Device Manager.</source>
        <translation>お使いのカードに対応した、新しい WSL 用 ROCm をインストールしてください。それまでは、内蔵 GPU などのほかのアダプターをデバイス マネージャーで無効にしてください。</translation>
    </message>
    <message>
        <source>AMD&apos;s index has PyTorch, but not an ordinary package that it needs.</source>
        <translation>AMD のインデックスに PyTorch はありますが、それに必要な一般のパッケージがありません。</translation>
    </message>
    <message>
        <source>Install the package that the text names from PyPI, and run the same command again. Or repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;.</source>
        <translation>テキストに示されているパッケージを PyPI からインストールし、同じコマンドをもう一度実行してください。または、Tandem の [アプリ] ページまたは「tandem-cli apps repair APP」でアプリを修復してください。</translation>
    </message>
    <message>
        <source>Install the package that the text names from PyPI, and run the same command again.</source>
        <translation>テキストに示されているパッケージを PyPI からインストールし、同じコマンドをもう一度実行してください。</translation>
    </message>
    <message>
        <source>rocm-sdk-devel is for another family of GPUs than the installed libraries.</source>
        <translation>rocm-sdk-devel は、インストールされているライブラリとは別の GPU ファミリ用です。</translation>
    </message>
    <message>
        <source>Install all of ROCm from one index into a new venv. Tandem&apos;s Install step, or &quot;tandem-cli install&quot;, does that.</source>
        <translation>ROCm 全体を 1 つのインデックスから新しい venv にインストールしてください。Tandem の [インストール] ステップか「tandem-cli install」で行えます。</translation>
    </message>
    <message>
        <source>Install all of ROCm from one index into a new venv.</source>
        <translation>ROCm 全体を 1 つのインデックスから新しい venv にインストールしてください。</translation>
    </message>
    <message>
        <source>A 16-bit matrix product failed. ROCm 7.14 has this fault on RDNA 4 cards under Windows.</source>
        <translation>16 ビットの行列積に失敗しました。ROCm 7.14 には、Windows 上の RDNA 4 カードでこの不具合があります。</translation>
    </message>
    <message>
        <source>Set ROCBLAS_USE_HIPBLASLT=0 or GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32 for the program, or use its Vulkan build.</source>
        <translation>プログラムに ROCBLAS_USE_HIPBLASLT=0 または GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32 を設定するか、Vulkan 版を使用してください。</translation>
    </message>
    <message>
        <source>PyTorch has no fused attention for this GPU, and the program allows no other kind.</source>
        <translation>PyTorch にはこの GPU 用の融合アテンションがなく、プログラムはほかの種類を許可していません。</translation>
    </message>
    <message>
        <source>Let the program use plain (&quot;math&quot;) attention. Tandem&apos;s shortcut can force that: &quot;tandem-cli apps pin APP --gpu GPU --remedies plain-attention&quot;.</source>
        <translation>プログラムで通常の (「math」) アテンションを使うようにしてください。「tandem-cli apps pin APP --gpu GPU --remedies plain-attention」を実行すると、Tandem のショートカットで強制できます。</translation>
    </message>
    <message>
        <source>Let the program use plain (&quot;math&quot;) attention, or install a PyTorch whose AOTriton has the GPU&apos;s target.</source>
        <translation>プログラムで通常の (「math」) アテンションを使うようにするか、その GPU のターゲットを含む AOTriton を使う PyTorch をインストールしてください。</translation>
    </message>
    <message>
        <source>This text tells of trouble, but proves none of the causes that Tandem knows.</source>
        <translation>このテキストは問題の発生を示していますが、Tandem が知っているどの原因とも特定できません。</translation>
    </message>
    <message>
        <source>Start from its deciding line and the next check, which follow.</source>
        <translation>下に示す「決め手となる行」と「次のチェック」から調べてください。</translation>
    </message>
    <message>
        <source>No GGUF model was found on this PC.</source>
        <translation>この PC に GGUF モデルは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Get one that fits your GPUs, or add a file of your own.</source>
        <translation>お使いの GPU に収まるモデルを入手するか、お持ちのファイルを追加してください。</translation>
    </message>
    <message>
        <source>%1 is not a GGUF file.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 は GGUF ファイルではありません。</translation>
    </message>
    <message>
        <source>Choose a language model whose name ends in .gguf. Safetensors and other formats must be converted first.</source>
        <translation>名前が .gguf で終わる言語モデルを選択してください。Safetensors などの形式は、先に変換する必要があります。</translation>
    </message>
    <message>
        <source>%1 is cut short.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 は途中で切れています。</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>もう一度ダウンロードしてください。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a GGUF file that llama.cpp could read.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 は破損しているか、llama.cpp で読み取れる GGUF ファイルではありません。</translation>
    </message>
    <message>
        <source>Download it again, from a source that you trust.</source>
        <translation>信頼できる入手元から、もう一度ダウンロードしてください。</translation>
    </message>
    <message>
        <source>%1 holds no model that writes text. It may be for pictures or for embeddings.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 には文章を生成するモデルが含まれていません。画像用か埋め込み用の可能性があります。</translation>
    </message>
    <message>
        <source>Choose a language model.</source>
        <translation>言語モデルを選択してください。</translation>
    </message>
    <message>
        <source>%1 is a later part of a model that is split into several files.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 は、複数のファイルに分割されたモデルの 2 つ目以降のファイルです。</translation>
    </message>
    <message>
        <source>Choose the first, whose name has 00001-of in it.</source>
        <translation>名前に 00001-of を含む、最初のファイルを選択してください。</translation>
    </message>
    <message>
        <source>By its header, the model of %1 is in %2 files, and its name does not say so.</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>ヘッダーによると %1 のモデルは %2 個のファイルに分かれていますが、ファイル名がそのようになっていません。</translation>
    </message>
    <message>
        <source>Give the files the names that they were published under.</source>
        <translation>ファイルの名前を、公開時の名前に戻してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the id of one model nor a file.</source>
        <extracomment>%1 = name</extracomment>
        <translation>「%1」は、1 つのモデルを指す ID でもファイルでもありません。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli models&quot; to see the ids.</source>
        <translation>「tandem-cli models」を実行して ID を確認してください。</translation>
    </message>
    <message>
        <source>%1 is off the list. The file stays.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 を一覧から外しました。ファイルは残っています。</translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 を削除しました。</translation>
    </message>
    <message>
        <source>Tandem did not download %1, so it does not delete it.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 は Tandem がダウンロードしたものではないため、削除しません。</translation>
    </message>
    <message>
        <source>Remove it in the program that it belongs to.</source>
        <translation>そのモデルを管理しているプログラムで削除してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a model on Hugging Face.</source>
        <extracomment>%1 = name</extracomment>
        <translation>「%1」は Hugging Face のモデル名ではありません。</translation>
    </message>
    <message>
        <source>Write it like Qwen/Qwen3-8B-GGUF:Q4_K_M, or paste the address of its page.</source>
        <translation>Qwen/Qwen3-8B-GGUF:Q4_K_M のように入力するか、モデルのページのアドレスを貼り付けてください。</translation>
    </message>
    <message>
        <source>Hugging Face has no %1, or it is private.</source>
        <extracomment>%1 = name</extracomment>
        <translation>%1 は Hugging Face にないか、非公開です。</translation>
    </message>
    <message>
        <source>Check the spelling. For a private model, put your token in the variable HF_TOKEN.</source>
        <translation>つづりを確認してください。非公開のモデルの場合は、環境変数 HF_TOKEN にアクセストークンを設定してください。</translation>
    </message>
    <message>
        <source>No whole GGUF model fits the name %1.</source>
        <extracomment>%1 = name</extracomment>
        <translation>%1 という名前に一致する完全な GGUF モデルはありません。</translation>
    </message>
    <message>
        <source>Name a repository that has GGUF files, and after a colon one of its quantisations.</source>
        <translation>GGUF ファイルのあるリポジトリを指定し、コロンに続けて量子化の種類を 1 つ指定してください。</translation>
    </message>
    <message>
        <source>%1 is given only to those who have accepted its terms.</source>
        <extracomment>%1 = name</extracomment>
        <translation>%1 は、利用規約に同意した人にのみ提供されています。</translation>
    </message>
    <message>
        <source>Accept them on its page at huggingface.co, and put your token in the variable HF_TOKEN. Tandem sends the token to no mirror.</source>
        <translation>huggingface.co のモデルのページで同意し、環境変数 HF_TOKEN にアクセストークンを設定してください。Tandem がトークンをミラーに送ることはありません。</translation>
    </message>
    <message>
        <source>The server gives no SHA-256 for %1, so Tandem could not check the download.</source>
        <extracomment>%1 = file</extracomment>
        <translation>サーバーが %1 の SHA-256 を提供していないため、Tandem はダウンロードを検証できません。</translation>
    </message>
    <message>
        <source>Clear HF_ENDPOINT, or download the file yourself and add it.</source>
        <translation>HF_ENDPOINT をクリアするか、ファイルを自分でダウンロードして追加してください。</translation>
    </message>
    <message>
        <source>%1 did not answer as Hugging Face does.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1 から Hugging Face としての応答がありませんでした。</translation>
    </message>
    <message>
        <source>Check your connection, and try again. The variable HF_ENDPOINT can name a mirror.</source>
        <translation>接続を確認して、もう一度お試しください。環境変数 HF_ENDPOINT でミラーを指定することもできます。</translation>
    </message>
    <message>
        <source>%1 is there already, and Tandem did not download it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 はすでに存在し、Tandem がダウンロードしたものではありません。</translation>
    </message>
    <message>
        <source>Add it as it is, or move it away.</source>
        <translation>そのまま追加するか、別の場所に移動してください。</translation>
    </message>
    <message>
        <source>The download takes %1, and the drive of %2 has only %3 free.</source>
        <extracomment>%1 = size, %2 = folder, %3 = room</extracomment>
        <translation>ダウンロードには %1 が必要ですが、%2 のあるドライブの空き領域は %3 しかありません。</translation>
    </message>
    <message>
        <source>Free some space there, or choose a smaller model.</source>
        <translation>そのドライブの空き領域を増やすか、より小さいモデルを選択してください。</translation>
    </message>
    <message>
        <source>llama.cpp %1 for %2 is ready.</source>
        <extracomment>%1 = build, %2 = Vulkan or ROCm</extracomment>
        <translation>%2 版の llama.cpp %1 の準備ができました。</translation>
    </message>
    <message>
        <source>Tandem&apos;s llama.cpp is not on this PC.</source>
        <translation>Tandem の llama.cpp がこの PC にありません。</translation>
    </message>
    <message>
        <source>Tune a model, which fetches it.</source>
        <translation>モデルをチューニングしてください。その際にダウンロードされます。</translation>
    </message>
    <message>
        <source>llama.cpp for %1 does not start.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1 版の llama.cpp が起動しません。</translation>
    </message>
    <message>
        <source>Update the AMD driver. Its last lines may say more.</source>
        <translation>AMD ドライバーを更新してください。出力の最後の数行で詳細がわかることがあります。</translation>
    </message>
    <message>
        <source>llama.cpp for %1 lacks a DLL.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1 版の llama.cpp に必要な DLL がありません。</translation>
    </message>
    <message>
        <source>Install the Visual C++ redistributable with &quot;tandem-cli get vc-runtime&quot;, and the AMD driver.</source>
        <translation>「tandem-cli get vc-runtime」で Visual C++ 再頒布可能パッケージをインストールし、AMD ドライバーもインストールしてください。</translation>
    </message>
    <message>
        <source>llama.cpp for %1 lists no GPU, so Tandem does not use it.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1 版の llama.cpp は GPU を認識していないため、Tandem はこれを使用しません。</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli diagnose&quot;, which checks the driver and ROCm.</source>
        <translation>「tandem-cli diagnose」を実行して、ドライバーと ROCm をチェックしてください。</translation>
    </message>
    <message>
        <source>%1 needs about %2, which is more than the GPUs and the system have free together.</source>
        <extracomment>%1 = model, %2 = size</extracomment>
        <translation>%1 には約 %2 が必要で、GPU とシステムの空きメモリの合計を超えています。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPUs, or choose a smaller model or quantisation.</source>
        <translation>GPU を使用しているほかのプログラムを終了するか、より小さいモデルや量子化版を選択してください。</translation>
    </message>
    <message>
        <source>llama.cpp ended as it loaded %1.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 の読み込み中に llama.cpp が終了しました。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPUs. Its last lines say why.</source>
        <translation>GPU を使用しているほかのプログラムを終了してください。出力の最後の数行に理由が示されています。</translation>
    </message>
    <message>
        <source>llama.cpp did not load %1 in the time allowed.</source>
        <extracomment>%1 = model</extracomment>
        <translation>llama.cpp は制限時間内に %1 を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Close other programs, and keep the model on a fast drive.</source>
        <translation>ほかのプログラムを終了し、モデルを高速なドライブに置いてください。</translation>
    </message>
    <message>
        <source>The model&apos;s server at %1 gave no answer that Tandem can use.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1 のモデルサーバーから、Tandem が使用できる応答がありませんでした。</translation>
    </message>
    <message>
        <source>Try again. If the server has ended, start it again.</source>
        <translation>もう一度お試しください。サーバーが終了している場合は、起動し直してください。</translation>
    </message>
    <message>
        <source>Another program uses port %1.</source>
        <extracomment>%1 = number</extracomment>
        <translation>ポート %1 は別のプログラムが使用しています。</translation>
    </message>
    <message>
        <source>Close it, or choose another port with --port.</source>
        <translation>そのプログラムを終了するか、--port で別のポートを指定してください。</translation>
    </message>
    <message>
        <source>A model is being served, and holds the memory that tuning needs.</source>
        <translation>提供中のモデルが、チューニングに必要なメモリを使用しています。</translation>
    </message>
    <message>
        <source>Stop serving first, on the Models page or with &quot;tandem-cli models stop&quot;.</source>
        <translation>先に [モデル] ページまたは「tandem-cli models stop」で提供を停止してください。</translation>
    </message>
    <message>
        <source>The fastest right way writes %1 tokens a second, and is %2% faster than llama.cpp&apos;s own.</source>
        <extracomment>%1 = speed, %2 = gain</extracomment>
        <translation>正しく動く最速の方法は毎秒 %1 トークンを生成し、llama.cpp の既定の方法より %2% 高速です。</translation>
    </message>
    <message>
        <source>The chosen way writes %1 tokens a second. Nothing was clearly faster than llama.cpp&apos;s own.</source>
        <extracomment>%1 = speed</extracomment>
        <translation>選ばれた方法は毎秒 %1 トークンを生成します。llama.cpp の既定の方法より明らかに速いものはありませんでした。</translation>
    </message>
    <message>
        <source>The chosen way writes %1 tokens a second. llama.cpp&apos;s own did not run, or was wrong.</source>
        <extracomment>%1 = speed</extracomment>
        <translation>選ばれた方法は毎秒 %1 トークンを生成します。llama.cpp の既定の方法は、動作しなかったか、結果が誤っていました。</translation>
    </message>
    <message>
        <source>Ways that gave wrong answers, and were left out: %1.</source>
        <extracomment>%1 = number</extracomment>
        <translation>誤った応答を返したため除外した方法: %1 件。</translation>
    </message>
    <message>
        <source>They would have written nonsense with no error. Use the chosen way, and tune again after an update.</source>
        <translation>これらの方法では、エラーが出ないまま意味のない文章が生成されるところでした。選ばれた方法を使用し、更新後はもう一度チューニングしてください。</translation>
    </message>
    <message>
        <source>The chosen way is not verified: no other way ran and agreed with it.</source>
        <translation>選ばれた方法は未検証です。動作して結果が一致した方法がほかにありませんでした。</translation>
    </message>
    <message>
        <source>Read its answers with care.</source>
        <translation>応答の内容に注意してお使いください。</translation>
    </message>
    <message>
        <source>No way to run this model on a GPU worked.</source>
        <translation>このモデルを GPU で実行する方法は、どれもうまくいきませんでした。</translation>
    </message>
    <message>
        <source>The last lines may say why. Some of Ollama&apos;s models run only in Ollama; Hugging Face has most of them for llama.cpp.</source>
        <translation>最後の数行で理由がわかることがあります。Ollama のモデルには Ollama でしか動かないものがありますが、その多くは Hugging Face に llama.cpp 用があります。</translation>
    </message>
    <message>
        <source>%1 is not tuned for this PC&apos;s GPUs and drivers as they are now.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 は、この PC の現在の GPU とドライバーに合わせてチューニングされていません。</translation>
    </message>
    <message>
        <source>Tune it, on the Models page or with &quot;tandem-cli models tune %2&quot;.</source>
        <extracomment>%2 = id</extracomment>
        <translation>[モデル] ページまたは「tandem-cli models tune %2」でチューニングしてください。</translation>
    </message>
    <message>
        <source>%1 is served at %2. Its key is in %3.</source>
        <extracomment>%1 = model, %2 = address, %3 = file</extracomment>
        <translation>%1 を %2 で提供しています。キーは %3 にあります。</translation>
    </message>
    <message>
        <source>Its weights are here: %1.</source>
        <extracomment>%1 = devices</extracomment>
        <translation>モデルの重みの配置先: %1。</translation>
    </message>
    <message>
        <source>No model is being served.</source>
        <translation>提供中のモデルはありません。</translation>
    </message>
    <message>
        <source>The server of %1 is not running.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 のサーバーは動作していません。</translation>
    </message>
    <message>
        <source>Start it again, on the Models page or with &quot;tandem-cli models resume&quot;.</source>
        <translation>[モデル] ページまたは「tandem-cli models resume」で起動し直してください。</translation>
    </message>
    <message>
        <source>The server of %1 could not be stopped.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 のサーバーを停止できませんでした。</translation>
    </message>
    <message>
        <source>End tandem-llama in Task Manager.</source>
        <translation>タスク マネージャーで tandem-llama を終了してください。</translation>
    </message>
    <message>
        <source>The server answered without its key, so Tandem stopped it.</source>
        <translation>サーバーがキーなしで応答したため、Tandem はサーバーを停止しました。</translation>
    </message>
    <message>
        <source>Look for a config.ini of llama.cpp&apos;s in AppData or ProgramData, and take it away.</source>
        <translation>AppData または ProgramData で llama.cpp の config.ini を探し、取り除いてください。</translation>
    </message>
    <message>
        <source>Tandem is running as an administrator, and will not give a server those rights.</source>
        <translation>Tandem は管理者として実行されており、その権限をサーバーに与えることはしません。</translation>
    </message>
    <message>
        <source>Start Tandem in the usual way.</source>
        <translation>Tandem を通常の方法で起動してください。</translation>
    </message>
    <message>
        <source>Ollama has %1 now.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama に %1 が追加されました。</translation>
    </message>
    <message>
        <source>Ollama&apos;s library has no %1.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama のライブラリに %1 はありません。</translation>
    </message>
    <message>
        <source>Look its name up at https://ollama.com/library.</source>
        <translation>https://ollama.com/library で名前を調べてください。</translation>
    </message>
    <message>
        <source>The drive that holds Ollama&apos;s models is full.</source>
        <translation>Ollama のモデルを保存しているドライブがいっぱいです。</translation>
    </message>
    <message>
        <source>Free some space there, and download again; it goes on where it stopped.</source>
        <translation>そのドライブの空き領域を増やして、もう一度ダウンロードしてください。中断したところから再開されます。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>Add --yes to go ahead without a question.</source>
        <translation>確認なしで進めるには、--yes を付けてください。</translation>
    </message>
    <message>
        <source>No app for making images was found on this PC.</source>
        <translation>この PC には画像生成アプリが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Download ComfyUI for AMD from %1, unpack it in your user folder, and set up again.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1 から AMD 用の ComfyUI をダウンロードしてユーザーフォルダーに展開し、もう一度セットアップしてください。</translation>
    </message>
    <message>
        <source>%1 is not set up.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 はセットアップされていません。</translation>
    </message>
    <message>
        <source>Put right what Tandem found, and set up again.</source>
        <translation>Tandem が見つけた問題を解決してから、もう一度セットアップしてください。</translation>
    </message>
    <message>
        <source>Use igpu, dgpu, a part of its name such as R9700, its number, or a PCI address such as 0000:03:00.0.</source>
        <translation>igpu、dgpu、名前の一部 (R9700 など)、番号、または PCI アドレス (0000:03:00.0 など) を指定してください。</translation>
    </message>
    <message>
        <source>%1 will be used.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 を使用します。</translation>
    </message>
    <message>
        <source>The split layout is recommended, because you already have %2, and it serves %1.</source>
        <extracomment>%1 = GPU, %2 = ROCm stack</extracomment>
        <translation>分離構成をおすすめします。%2 が既にあり、%1 に対応しているためです。</translation>
    </message>
    <message>
        <source>The unified layout is recommended: one ROCm serves all of these GPUs.</source>
        <translation>統合構成をおすすめします。1 つの ROCm で、これらすべての GPU に対応できます。</translation>
    </message>
    <message>
        <source>The unified layout is recommended: no installed HIP SDK suits %1, and one ROCm can serve both GPUs.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>統合構成をおすすめします。%1 に合う HIP SDK がインストールされておらず、1 つの ROCm で両方の GPU に対応できます。</translation>
    </message>
    <message>
        <source>The unified layout is recommended: one GPU needs only one ROCm.</source>
        <translation>統合構成をおすすめします。GPU が 1 つなら、ROCm も 1 つで十分です。</translation>
    </message>
    <message>
        <source>New terminals will not find the %1 that Tandem installed.</source>
        <extracomment>%1 = program</extracomment>
        <translation>新しいターミナルでは、Tandem がインストールした %1 が見つかりません。</translation>
    </message>
    <message>
        <source>New terminals use the %1 that Tandem installed.</source>
        <extracomment>%1 = program</extracomment>
        <translation>新しいターミナルは、Tandem がインストールした %1 を使用します。</translation>
    </message>
    <message>
        <source>Tandem&apos;s changes were taken back. What it downloaded stays on your disk.</source>
        <translation>Tandem による変更を元に戻しました。ダウンロードしたものはディスクに残ります。</translation>
    </message>
    <message>
        <source>%1 loads. The number of GPUs that it sees is %2.</source>
        <extracomment>%1 = ROCm stack, %2 = number</extracomment>
        <translation>%1 は読み込めます。認識している GPU の数は %2 です。</translation>
    </message>
    <message>
        <source>ROCm %1 is installed for your GPUs.</source>
        <extracomment>%1 = version</extracomment>
        <translation>お使いの GPU 用に ROCm %1 がインストールされています。</translation>
    </message>
    <message>
        <source>PyTorch %1 will be replaced by %2, with the parts that go with it.</source>
        <extracomment>%1 = version, %2 = other version</extracomment>
        <translation>PyTorch %1 は、付属するコンポーネントとともに %2 に置き換えられます。</translation>
    </message>
    <message>
        <source>%1 loads, and lists this GPU.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1 は読み込めて、この GPU を認識しています。</translation>
    </message>
    <message>
        <source>Tandem could not test %1 through the AMD driver.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Tandem は AMD ドライバー経由で %1 をテストできませんでした。</translation>
    </message>
    <message>
        <source>Your apps and models may use it all the same. If they do not, update the AMD driver.</source>
        <translation>それでも、アプリやモデルからは使える場合があります。使えない場合は、AMD ドライバーを更新してください。</translation>
    </message>
    <message>
        <source>%1 is a small GPU for driving a screen. It is too slow to be worth using, so it is left unticked.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 は画面表示用の小さな GPU です。使うには遅すぎるため、チェックを外してあります。</translation>
    </message>
    <message>
        <source>ROCm could not be installed.</source>
        <translation>ROCm をインストールできませんでした。</translation>
    </message>
    <message>
        <source>The details say why. Put that right, and try again; what was installed before is kept.</source>
        <translation>理由は詳細に書かれています。それを解決してから、もう一度お試しください。以前にインストールしたものは残っています。</translation>
    </message>
    <message>
        <source>New terminals use the ROCm that Tandem installed. Programs that are already open keep their old settings.</source>
        <translation>新しいターミナルは Tandem がインストールした ROCm を使います。すでに開いているプログラムは以前の設定のままです。</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit set this PC up before. Its settings will be cleaned up first; its software and backups are kept.</source>
        <translation>この PC は以前 rocm-dual-gpu-kit でセットアップされています。先にその設定を整理します。ソフトウェアとバックアップは残ります。</translation>
    </message>
    <message>
        <source>The installed ROCm lacks the parts for %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>インストール済みの ROCm には %1 用の部品がありません。</translation>
    </message>
    <message>
        <source>%1 keeps the software that set-up gave it.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 には、セットアップで入れたソフトウェアが残ります。</translation>
    </message>
    <message>
        <source>To take that back too, run &quot;tandem-cli rollback --entry %2&quot;.</source>
        <extracomment>%2 = number</extracomment>
        <translation>これも元に戻すには、「tandem-cli rollback --entry %2」を実行してください。</translation>
    </message>
    <message>
        <source>The repair of %1 cannot be taken back now.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 の修復は、今は元に戻せません。</translation>
    </message>
    <message>
        <source>Close the app if it is running, and then choose Roll back again.</source>
        <translation>アプリが実行中なら閉じてから、もう一度 [ロールバック] を選んでください。</translation>
    </message>
    <message>
        <source>llama.cpp for %1 is not installed, so Tandem does not use it.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1 版の llama.cpp はインストールされていないため、Tandem はこれを使用しません。</translation>
    </message>
    <message>
        <source>Check that the drive has room, and that no antivirus removes it. Each tuning offers it again.</source>
        <translation>ドライブに空き容量があること、ウイルス対策ソフトに削除されていないことを確認してください。チューニングのたびに、もう一度ダウンロードできます。</translation>
    </message>
    <message>
        <source>Other programs hold %1 of the memory of %2, so the model may run slowly.</source>
        <extracomment>%1 = size, %2 = GPU</extracomment>
        <translation>ほかのプログラムが %2 のメモリを %1 使用しているため、モデルの動作が遅くなる可能性があります。</translation>
    </message>
    <message>
        <source>Close them. If they were open while you tuned the model, tune it again.</source>
        <translation>それらを終了してください。チューニング中に開いていた場合は、もう一度チューニングしてください。</translation>
    </message>
    <message>
        <source>The file of %1 does not say how a chat is laid out for it, so its answers may be poor.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 のファイルにはチャットの書式が記されていないため、回答の質が低くなる可能性があります。</translation>
    </message>
    <message>
        <source>Get a version for chatting from Hugging Face. Its name often has Instruct in it.</source>
        <translation>Hugging Face からチャット用の版を入手してください。多くの場合、名前に Instruct が含まれています。</translation>
    </message>
    <message>
        <source>%1 is set up for another maker&apos;s GPU in this PC, so Tandem leaves it as it is.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1 はこの PC にある他社製の GPU 向けに設定されているため、Tandem は変更しません。</translation>
    </message>
    <message>
        <source>To move it to an AMD GPU, repair it on the Apps page.</source>
        <translation>AMD の GPU に移すには、[アプリ] ページで修復してください。</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>Download the model %1, which then stays in Ollama</source>
        <translation>モデル %1 をダウンロード (その後も Ollama に残ります)</translation>
    </message>
    <message>
        <source>If Ollama has no model, download %1, which then stays in Ollama</source>
        <translation>Ollama にモデルがなければ %1 をダウンロード (その後も Ollama に残ります)</translation>
    </message>
    <message>
        <source>Let Ollama use all your GPUs, and restart it</source>
        <translation>Ollama がすべての GPU を使えるようにして、Ollama を再起動</translation>
    </message>
    <message>
        <source>Keep the model %1 on %2</source>
        <translation>モデル %1 を %2 に固定</translation>
    </message>
    <message>
        <source>Start Ollama</source>
        <translation>Ollama を起動します</translation>
    </message>
    <message>
        <source>Ask your models a question, and see where they run</source>
        <translation>モデルに質問して、どこで動作するかを確認</translation>
    </message>
    <message>
        <source>Install AMD&apos;s ROCm and PyTorch in %1</source>
        <translation>AMD の ROCm と PyTorch を %1 にインストール</translation>
    </message>
    <message>
        <source>Install AMD&apos;s ROCm in %1</source>
        <translation>AMD の ROCm を %1 にインストール</translation>
    </message>
    <message>
        <source>Have new terminals use that ROCm, unless an app of yours needs an older one</source>
        <translation>新しいターミナルがその ROCm を使うように設定 (古い ROCm が必要なアプリがある場合を除く)</translation>
    </message>
    <message>
        <source>Add scripts that switch a terminal to your graphics card</source>
        <translation>ターミナルをグラフィックスカードに切り替えるスクリプトを追加</translation>
    </message>
    <message>
        <source>Only those installers are downloaded.</source>
        <translation>ダウンロードするのは、上記のインストーラーだけです。</translation>
    </message>
    <message>
        <source>Nothing has to be downloaded.</source>
        <translation>ダウンロードは必要ありません。</translation>
    </message>
    <message>
        <source>The download is up to %1, not counting the installers.</source>
        <translation>最大 %1 に加えて、上記のインストーラーをダウンロードします。</translation>
    </message>
    <message>
        <source>The download is up to %1.</source>
        <translation>ダウンロードは最大 %1 です。</translation>
    </message>
    <message>
        <source>Test each GPU</source>
        <translation>各 GPU のテスト</translation>
    </message>
    <message>
        <source>Give %1 the software that your GPUs need. What it has now is set aside.</source>
        <translation>GPU に必要なソフトウェアを %1 に導入します。現在のものは保管しておきます。</translation>
    </message>
    <message>
        <source>Add a shortcut to the Start menu that starts %1 on %2</source>
        <translation>%1 を %2 で起動するショートカットをスタート メニューに追加</translation>
    </message>
    <message>
        <source>Test %1 on its GPU</source>
        <translation>%1 を、使用する GPU でテスト</translation>
    </message>
    <message>
        <source>Keep %1 on %2. To fit there, it remembers only the last %3 tokens of a chat.</source>
        <extracomment>%3 is a number of tokens, each of which is about a short word</extracomment>
        <translation>%1 を %2 に固定します。収まるように、チャットの最後の %3 トークンだけを記憶します。</translation>
    </message>
    <message>
        <source>ComfyUI and the software that it needs are downloaded later.</source>
        <translation>ComfyUI と必要なソフトウェアは後でダウンロードします。</translation>
    </message>
</context>
<context>
    <name>Index</name>
    <message>
        <source>Asking the package index for a release</source>
        <translation>パッケージインデックスにリリースを問い合わせています</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Checking the downloaded files</source>
        <translation>ダウンロードしたファイルを確認しています</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 をダウンロードしています</translation>
    </message>
    <message>
        <source>%1 is damaged, and is fetched again.</source>
        <translation>%1 は破損しているため、もう一度ダウンロードします。</translation>
    </message>
    <message>
        <source>Trying again in a moment: %1</source>
        <translation>まもなく再試行します: %1</translation>
    </message>
    <message>
        <source>Downloading: %1 at %2/s</source>
        <translation>ダウンロード中: %1 (%2/秒)</translation>
    </message>
    <message>
        <source>Downloading: %1 of %2</source>
        <translation>ダウンロード中: %1 / %2</translation>
    </message>
    <message>
        <source>Downloading: %1 of %2 at %3/s, about %4 s left</source>
        <translation>ダウンロード中: %1 / %2 (%3/秒)、残り約 %4 秒</translation>
    </message>
    <message>
        <source>Downloading: %1 of %2 at %3/s, about %4 min left</source>
        <translation>ダウンロード中: %1 / %2 (%3/秒)、残り約 %4 分</translation>
    </message>
    <message>
        <source>Unpacking Python</source>
        <translation>Python を展開しています</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>%1 を削除しています</translation>
    </message>
    <message>
        <source>Creating the Python environment</source>
        <translation>Python 環境を作成しています</translation>
    </message>
    <message>
        <source>Unpacking ROCm&apos;s compiler and headers; this can take several minutes</source>
        <translation>ROCm のコンパイラとヘッダーを展開しています。数分かかることがあります</translation>
    </message>
    <message>
        <source>Checking ROCm&apos;s version</source>
        <translation>ROCm のバージョンを確認しています</translation>
    </message>
    <message>
        <source>Checking which GPUs this release knows</source>
        <translation>このリリースが対応する GPU を確認しています</translation>
    </message>
    <message>
        <source>Running ROCm&apos;s own tests</source>
        <translation>ROCm 付属のテストを実行しています</translation>
    </message>
    <message>
        <source>Unpacking the packages; this can take several minutes</source>
        <translation>パッケージを展開しています。数分かかることがあります</translation>
    </message>
    <message>
        <source>Installing ROCm %1</source>
        <translation>ROCm %1 をインストールしています</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation>%1 をインストールしています</translation>
    </message>
    <message>
        <source>Checking PyTorch on %1</source>
        <translation>%1 で PyTorch をチェックしています</translation>
    </message>
    <message>
        <source>Checking that PyTorch loads</source>
        <translation>PyTorch を読み込めるか確認しています</translation>
    </message>
    <message>
        <source>Going back to the earlier version</source>
        <translation>旧バージョンに戻しています</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Fits all GPUs together (%1)</source>
        <translation>すべての GPU を合わせると収まる (%1)</translation>
    </message>
    <message>
        <source>Too large for all GPUs together (%1)</source>
        <translation>すべての GPU を合わせても容量超過 (%1)</translation>
    </message>
    <message>
        <source>Fits %1 (%2)</source>
        <translation>%1 に収まる (%2)</translation>
    </message>
    <message>
        <source>Too large for %1 (%2)</source>
        <translation>%1 では容量超過 (%2)</translation>
    </message>
    <message>
        <source>Downloaded by Tandem</source>
        <translation>Tandem がダウンロード</translation>
    </message>
    <message>
        <source>Your own file</source>
        <translation>自分で追加したファイル</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <extracomment>A device, and the share of a model that it holds</extracomment>
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>プロセッサ</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 を読み込んでいます</translation>
    </message>
    <message>
        <source>%1, as llama.cpp places it</source>
        <translation>%1 (llama.cpp の既定の配置)</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>比較の基準</translation>
    </message>
    <message>
        <source>%1, with experts apart</source>
        <translation>%1 (エキスパートを別に配置)</translation>
    </message>
    <message>
        <source>Did not run</source>
        <translation>動作せず</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>誤った応答</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正しい</translation>
    </message>
    <message>
        <source>Tokens a second (simulated PC)</source>
        <translation>1 秒あたりのトークン数 (模擬 PC)</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>1 秒あたりのトークン数</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>プロンプト</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>応答</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Asking llama.cpp for its GPUs</source>
        <translation>llama.cpp に GPU を問い合わせています</translation>
    </message>
    <message>
        <source>Loading, checking and timing the model: run %1</source>
        <translation>モデルの読み込み、チェック、速度測定をしています: %1 回目</translation>
    </message>
</context>
<context>
    <name>Ollama</name>
    <message>
        <source>Running %1 alone</source>
        <translation>%1 を単独で実行しています</translation>
    </message>
    <message>
        <source>Running the models at once</source>
        <translation>モデルを同時に実行しています</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 を読み込んでいます</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>First token in %1 s</source>
        <translation>最初のトークンまで %1 秒</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 トークン/秒</translation>
    </message>
    <message>
        <source>Speed unknown</source>
        <translation>速度不明</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Proof (simulated PC)</source>
        <translation>動作確認 (模擬 PC)</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>動作確認</translation>
    </message>
    <message>
        <source>The time to the first token is measured with the model already loaded. Tokens per second are Ollama&apos;s own count for a short answer.</source>
        <translation>最初のトークンまでの時間は、モデルを読み込んだ状態で測定しています。1 秒あたりのトークン数は、短い応答について Ollama 自身が計測した値です。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>実行先</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>単独</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>同時</translation>
    </message>
    <message>
        <source>%1% on the CPU</source>
        <translation>%1% は CPU で実行</translation>
    </message>
    <message>
        <source>Stopping Ollama</source>
        <translation>Ollama を停止しています</translation>
    </message>
    <message>
        <source>Starting Ollama</source>
        <translation>Ollama を起動しています</translation>
    </message>
    <message>
        <source>Creating %1</source>
        <translation>%1 を作成しています</translation>
    </message>
    <message>
        <source>Starting a server for %1</source>
        <translation>%1 用のサーバーを起動しています</translation>
    </message>
    <message>
        <source>Start an Ollama server for %1 alone, at %2</source>
        <translation>%1 専用の Ollama サーバーを %2 で起動</translation>
    </message>
    <message>
        <source>Restart Ollama</source>
        <translation>Ollama を再起動</translation>
    </message>
    <message>
        <source>Remove the model %1, which Tandem created</source>
        <translation>Tandem が作成したモデル %1 を削除</translation>
    </message>
    <message>
        <source>Stop the server that Tandem started at %1</source>
        <translation>Tandem が %1 で起動したサーバーを停止</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定済み</translation>
    </message>
    <message>
        <source>Pinned, but too big</source>
        <translation>固定済み (容量超過)</translation>
    </message>
    <message>
        <source>Fits (suggested)</source>
        <translation>収まる (推奨)</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>収まる</translation>
    </message>
    <message>
        <source>Too big</source>
        <translation>容量超過</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>必要量</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空き %1</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>Create the model %1 from %2, to run on %3</source>
        <translation>%2 から、%3 で動かすモデル %1 を作成する</translation>
    </message>
    <message>
        <source>Check that Ollama runs with the stored settings</source>
        <translation>Ollama が保存済みの設定で動作していることを確認する</translation>
    </message>
    <message>
        <source>Start the server for %1 at %2 again, if the restart calls for it</source>
        <translation>再起動で必要になった場合は、%1 用のサーバーを %2 で起動し直す</translation>
    </message>
    <message>
        <source>Create the model %1 again, if the restart calls for it</source>
        <translation>再起動で必要になった場合は、モデル %1 を作成し直す</translation>
    </message>
    <message>
        <source>Waiting for Ollama</source>
        <translation>Ollama を待っています</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 をダウンロードしています</translation>
    </message>
    <message>
        <source>Ollama has no models yet. Get one, and it will be listed here.</source>
        <translation>Ollama にはまだモデルがありません。入手すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>The sizes are estimates, for a model that remembers up to %1 tokens of a chat. Where a number of tokens is shown, the model fits by remembering only that many. A model that is too big still runs, but much more slowly.</source>
        <translation>サイズは、モデルがチャットを最大 %1 トークンまで記憶する場合の目安です。トークン数が表示されているモデルは、記憶する量をその数に抑えると収まります。大きすぎるモデルも動作しますが、かなり遅くなります。</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <extracomment>Under the word that says that a model fits a GPU: the shorter context with which it does</extracomment>
        <translation>%1 トークン</translation>
    </message>
</context>
<context>
    <name>Operation</name>
    <message>
        <source>matrix products in fp32</source>
        <translation>fp32 の行列積</translation>
    </message>
    <message>
        <source>matrix products in fp16</source>
        <translation>fp16 の行列積</translation>
    </message>
    <message>
        <source>matrix products in bf16</source>
        <translation>bf16 の行列積</translation>
    </message>
    <message>
        <source>a convolution</source>
        <translation>畳み込み</translation>
    </message>
    <message>
        <source>a normalisation</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>アテンション</translation>
    </message>
    <message>
        <source>a Triton kernel</source>
        <translation>Triton カーネル</translation>
    </message>
    <message>
        <source>the processor</source>
        <translation>プロセッサ</translation>
    </message>
    <message>
        <source>the start of PyTorch</source>
        <translation>PyTorch の起動</translation>
    </message>
    <message>
        <source>a linear layer</source>
        <translation>線形層</translation>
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
        <translation>モデル</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Apps</source>
        <translation>アプリ</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Create a Python environment in %1, using %2</source>
        <translation>%2 を使用して、%1 に Python 環境を作成</translation>
    </message>
    <message>
        <source>Install %1 from the cache of %2</source>
        <translation>%2 のキャッシュから %1 をインストール</translation>
    </message>
    <message>
        <source>Install %1 from %2</source>
        <translation>%2 から %1 をインストール</translation>
    </message>
    <message>
        <source>Unpack ROCm&apos;s compiler, and run ROCm&apos;s own tests</source>
        <translation>ROCm のコンパイラを展開し、ROCm 付属のテストを実行</translation>
    </message>
    <message>
        <source>Check that PyTorch computes right on each GPU</source>
        <translation>各 GPU で PyTorch が正しく計算できることを確認</translation>
    </message>
    <message>
        <source>Download Python %1 into %2, for Tandem&apos;s use only</source>
        <translation>Tandem 専用の Python %1 を %2 にダウンロード</translation>
    </message>
    <message>
        <source>Install %1 with winget, accepting its licence</source>
        <translation>ライセンスに同意して、winget で %1 をインストール</translation>
    </message>
    <message>
        <source>Delete %1 (%2)</source>
        <translation>%1 を削除 (%2)</translation>
    </message>
    <message>
        <source>Set the replaced packages aside, so that you can go back to them</source>
        <translation>あとで戻せるように、置き換えたパッケージを保管</translation>
    </message>
    <message>
        <source>Put the earlier packages back in %1, and delete those that replaced them: %2</source>
        <extracomment>%2 is a list such as &quot;rocm 10.2.0 → 10.1.0&quot;</extracomment>
        <translation>以前のパッケージを %1 に戻し、代わりに入っていたパッケージを削除: %2</translation>
    </message>
    <message>
        <source>Make the packages in %1 whole again</source>
        <translation>%1 のパッケージを、すべてそろった状態に修復</translation>
    </message>
    <message>
        <source>Delete the earlier version that is set aside in %1 (%2)</source>
        <translation>%1 に保管中の旧バージョンを削除 (%2)</translation>
    </message>
    <message>
        <source>Test each GPU and measure its speed, to have something to compare with</source>
        <translation>比較の基準にするため、各 GPU をテストして速度を測定</translation>
    </message>
    <message>
        <source>Test each GPU again, and go back if a check that passed now fails</source>
        <translation>各 GPU を再テストし、合格していたチェックに失敗したら旧バージョンに戻す</translation>
    </message>
    <message>
        <source>Make the shortcut %1</source>
        <translation>ショートカット %1 を作成</translation>
    </message>
    <message>
        <source>Remove the shortcut %1</source>
        <translation>ショートカット %1 を削除</translation>
    </message>
    <message>
        <source>Download %1 (%2) into %3</source>
        <translation>%1 (%2) を %3 にダウンロード</translation>
    </message>
    <message>
        <source>Take %1 off the list. The file stays.</source>
        <translation>%1 を一覧から外します。ファイルは残ります。</translation>
    </message>
    <message>
        <source>Download llama.cpp %1 (%2), and unpack it in Tandem&apos;s own folder</source>
        <translation>llama.cpp %1 (%2) をダウンロードし、Tandem 専用のフォルダーに展開</translation>
    </message>
    <message>
        <source>Stop the server of %1</source>
        <translation>%1 のサーバーを停止</translation>
    </message>
    <message>
        <source>Serve %1 at %2, to this PC only and behind a key</source>
        <translation>%1 を %2 で提供 (この PC のみ、キーで保護)</translation>
    </message>
    <message>
        <source>Have Ollama download %1, which then stays among its models</source>
        <translation>Ollama で %1 をダウンロード (その後も Ollama のモデルとして残ります)</translation>
    </message>
    <message>
        <source>Make a place for ROCm in %1</source>
        <translation>%1 に ROCm 用の場所を作成</translation>
    </message>
    <message>
        <source>Install ROCm %1 and PyTorch</source>
        <translation>ROCm %1 と PyTorch をインストール</translation>
    </message>
    <message>
        <source>Install ROCm %1</source>
        <translation>ROCm %1 をインストール</translation>
    </message>
    <message>
        <source>Put the earlier software back, and delete what replaced it</source>
        <translation>以前のソフトウェアを復元し、代わりに入れたものを削除</translation>
    </message>
    <message>
        <source>Download and install %1, accepting its licence</source>
        <translation>ライセンスに同意して、%1 をダウンロードしてインストール</translation>
    </message>
</context>
<context>
    <name>Remedy</name>
    <message>
        <source>The app sees only the GPU that is chosen for it.</source>
        <translation>アプリからは、選択した GPU だけが見えるようになります。</translation>
    </message>
    <message>
        <source>Any other ROCm on this PC is kept out of the app&apos;s sight.</source>
        <translation>この PC にあるほかの ROCm は、アプリから見えなくなります。</translation>
    </message>
    <message>
        <source>hipBLASLt is turned off, so that rocBLAS multiplies the matrices.</source>
        <translation>hipBLASLt をオフにして、rocBLAS で行列を乗算します。</translation>
    </message>
    <message>
        <source>MIOpen chooses its kernels without trying them all first.</source>
        <translation>MIOpen は、事前にすべてを試すことなくカーネルを選びます。</translation>
    </message>
    <message>
        <source>MIOpen is turned off, so that PyTorch uses kernels of its own.</source>
        <translation>MIOpen をオフにして、PyTorch 独自のカーネルを使用します。</translation>
    </message>
    <message>
        <source>Fused attention is turned off. The plain kind is slower and takes more memory.</source>
        <translation>融合アテンションをオフにします。通常のアテンションは速度が落ち、メモリも多く使います。</translation>
    </message>
    <message>
        <source>The app starts without the variable %1.</source>
        <extracomment>%1 is the name of an environment variable</extracomment>
        <translation>アプリは環境変数 %1 なしで起動します。</translation>
    </message>
</context>
<context>
    <name>Stack</name>
    <message>
        <source>AMD&apos;s driver runtime</source>
        <translation>HIP ランタイム (AMD ドライバー付属)</translation>
    </message>
    <message>
        <source>ROCm in %1</source>
        <translation>%1 の ROCm</translation>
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
        <translation>OK</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Pending</source>
        <extracomment>Said of a check that has not run yet</extracomment>
        <translation>待機中</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Looking at this PC</source>
        <translation>この PC を調べています</translation>
    </message>
    <message>
        <source>Looking for known causes</source>
        <translation>既知の原因を探しています</translation>
    </message>
    <message>
        <source>Building %1 for %2</source>
        <translation>%1 を %2 向けにビルドしています</translation>
    </message>
    <message>
        <source>Running hipInfo</source>
        <translation>hipInfo を実行しています</translation>
    </message>
    <message>
        <source>Restoring your settings</source>
        <translation>設定を復元しています</translation>
    </message>
    <message>
        <source>Pre-flight</source>
        <translation>事前チェック</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Rewire</source>
        <translation>参照先の変更</translation>
    </message>
    <message>
        <source>dGPU helper</source>
        <translation>dGPU ヘルパー</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Ollama</source>
        <translation>Ollama</translation>
    </message>
    <message>
        <source>Doctor&apos;s fix</source>
        <translation>診断による修正</translation>
    </message>
    <message>
        <source>Clean-up after rocm-dual-gpu-kit</source>
        <translation>rocm-dual-gpu-kit のクリーンアップ</translation>
    </message>
    <message>
        <source>Testing the GPUs together</source>
        <translation>GPU をまとめてテストしています</translation>
    </message>
    <message>
        <source>Checking: %1</source>
        <translation>チェック中: %1</translation>
    </message>
    <message>
        <source>Testing each GPU</source>
        <translation>各 GPU をテストしています</translation>
    </message>
    <message>
        <source>Installing another program</source>
        <translation>他のプログラムのインストール</translation>
    </message>
    <message>
        <source>Deleting the downloaded files</source>
        <translation>ダウンロード済みファイルの削除</translation>
    </message>
    <message>
        <source>Uninstalling</source>
        <translation>アンインストール</translation>
    </message>
    <message>
        <source>Updating ROCm</source>
        <translation>ROCm の更新</translation>
    </message>
    <message>
        <source>Going back to earlier packages</source>
        <translation>以前のパッケージへの復帰</translation>
    </message>
    <message>
        <source>Deleting the earlier versions</source>
        <translation>旧バージョンの削除</translation>
    </message>
    <message>
        <source>An app’s GPU and shortcuts</source>
        <translation>アプリの GPU とショートカット</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Set-up for your goals</source>
        <translation>目的別セットアップ</translation>
    </message>
    <message>
        <source>Repair of an app</source>
        <translation>アプリの修復</translation>
    </message>
    <message>
        <source>Check this PC</source>
        <translation>この PC のチェック</translation>
    </message>
    <message>
        <source>Choose your GPUs</source>
        <translation>GPU の選択</translation>
    </message>
    <message>
        <source>Install the software</source>
        <translation>ソフトウェアの導入</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>既定にする</translation>
    </message>
    <message>
        <source>Add a GPU switch</source>
        <translation>GPU 切り替えの追加</translation>
    </message>
    <message>
        <source>Test each GPU</source>
        <translation>各 GPU のテスト</translation>
    </message>
    <message>
        <source>Chat with models</source>
        <translation>モデルとチャット</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Measuring what Tandem keeps</source>
        <translation>Tandem が保存しているデータのサイズを調べています</translation>
    </message>
    <message>
        <source>ROCm and its Python packages</source>
        <translation>ROCm とその Python パッケージ</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Downloaded files</source>
        <translation>ダウンロードしたファイル</translation>
    </message>
    <message>
        <source>Note in the history that set-up is undone</source>
        <translation>セットアップを元に戻したことを履歴に記録</translation>
    </message>
    <message>
        <source>Earlier version, set aside</source>
        <translation>保管中の旧バージョン</translation>
    </message>
</context>
<context>
    <name>Topology</name>
    <message>
        <source>GPU topology and bandwidth</source>
        <translation>GPU のトポロジと帯域幅</translation>
    </message>
    <message>
        <source>This is a simulated PC. None of these figures comes from a real GPU.</source>
        <translation>これは模擬 PC です。どの数値も実際の GPU のものではありません。</translation>
    </message>
    <message>
        <source>Measured by Tandem %1 through %2.</source>
        <translation>Tandem %1 が %2 を使用して測定しました。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>チェック結果</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>ドック</translation>
    </message>
    <message>
        <source>link unknown</source>
        <translation>リンク不明</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>No peer access: data between GPUs passes through the host’s memory.</source>
        <translation>ピアアクセスなし: GPU 間のデータはホストのメモリを経由します。</translation>
    </message>
    <message>
        <source>GPUs that are joined on the right reach each other directly.</source>
        <translation>右側で結ばれている GPU は、互いに直接アクセスできます。</translation>
    </message>
    <message>
        <source>How the GPUs are joined</source>
        <translation>GPU の接続状態</translation>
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
        <translation>サイズ別の帯域幅 (ホストとの間)</translation>
    </message>
    <message>
        <source>Bandwidth against size, from each GPU to the next</source>
        <translation>サイズ別の帯域幅 (各 GPU から次の GPU へ)</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>no</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>GPUs and their links</source>
        <translation>GPU とそのリンク</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>USB4 tunnel</source>
        <translation>USB4 トンネル</translation>
    </message>
    <message>
        <source>Resizable BAR</source>
        <translation>Resizable BAR</translation>
    </message>
    <message>
        <source>of %1</source>
        <extracomment>A line under a link&apos;s present speed. %1 is the most that it can do, such as PCIe 4.0 x16.</extracomment>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>From \ to</source>
        <translation>転送元 \ 転送先</translation>
    </message>
    <message>
        <source>The runtime refused with %1.</source>
        <translation>ランタイムが %1 で拒否しました。</translation>
    </message>
    <message>
        <source>Peer access</source>
        <translation>ピアアクセス</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Do copies deliver the right bytes?</source>
        <translation>コピーでデータが正しく届くか</translation>
    </message>
    <message>
        <source>Fresh random data is sent to a cleared target: first by hipMemcpyPeer, which is direct or staged by the runtime, and then by Tandem’s own staging.</source>
        <translation>新しいランダムデータを、消去済みの転送先に送ります。最初は hipMemcpyPeer (直接転送、またはランタイムによる中継) で、次に Tandem 独自の中継で送ります。</translation>
    </message>
    <message>
        <source>Link type, hops, weight and atomics</source>
        <translation>リンクの種類、ホップ数、重み、アトミック操作</translation>
    </message>
    <message>
        <source>Unknown. Only ROCm on Linux tells these.</source>
        <translation>不明です。これらの情報は Linux 版の ROCm でのみ取得できます。</translation>
    </message>
    <message>
        <source>A lower weight is a closer link.</source>
        <translation>重みが小さいほど、近いリンクです。</translation>
    </message>
    <message>
        <source>hops: %1</source>
        <translation>ホップ数: %1</translation>
    </message>
    <message>
        <source>weight: %1</source>
        <translation>重み: %1</translation>
    </message>
    <message>
        <source>atomics: %1</source>
        <translation>アトミック操作: %1</translation>
    </message>
    <message>
        <source>WRONG</source>
        <translation>【不一致】</translation>
    </message>
    <message>
        <source>One-way bandwidth, in GB/s</source>
        <translation>片方向の帯域幅 (GB/s)</translation>
    </message>
    <message>
        <source>The median of 7 copies of %1, the last of them checked word by word. “direct” takes no detour. “runtime” is HIP’s staging through the host, one leg at a time. “Tandem” works both legs at once, and shows what the links can carry.</source>
        <translation>%1 のコピー 7 回の中央値で、最後の 1 回はワード単位で照合しています。「直接」は中継なしの転送です。「ランタイム」は HIP によるホスト経由の中継で、1 区間ずつ転送します。「Tandem」は両方の区間を同時に転送し、リンク本来の転送能力を示します。</translation>
    </message>
    <message>
        <source>Two-way bandwidth, in GB/s</source>
        <translation>双方向の帯域幅 (GB/s)</translation>
    </message>
    <message>
        <source>Both directions at once, added up.</source>
        <translation>両方向に同時に転送したときの合計です。</translation>
    </message>
    <message>
        <source>Latency, in microseconds</source>
        <translation>レイテンシ (マイクロ秒)</translation>
    </message>
    <message>
        <source>How long a program waits for a copy of 64 bytes.</source>
        <translation>64 バイトのコピーでプログラムが待つ時間です。</translation>
    </message>
    <message>
        <source>in the CPU</source>
        <translation>CPU 内蔵</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>直接</translation>
    </message>
    <message>
        <source>runtime</source>
        <translation>ランタイム</translation>
    </message>
    <message>
        <source>Sending data between the GPUs</source>
        <translation>GPU 間でデータを送信しています</translation>
    </message>
    <message>
        <source>Measuring the links</source>
        <translation>リンクを測定しています</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (模擬)</translation>
    </message>
    <message>
        <source>Looking at this PC</source>
        <translation>この PC を調べています</translation>
    </message>
    <message>
        <source>Windows does not give the link of most Radeon cards, so it is unknown; measuring shows what it carries. An idle link may show a lower generation, and through a USB4 tunnel the tunnel is the limit.</source>
        <translation>Windows はほとんどの Radeon カードのリンク情報を返さないため「不明」になります。実際の速度は測定でわかります。アイドル中のリンクは低い世代を示すことがあり、USB4 トンネル経由ではトンネルが上限になります。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>The links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>区間</translation>
    </message>
    <message>
        <source>Direct access</source>
        <translation>直接アクセス</translation>
    </message>
    <message>
        <source>Data arrives intact</source>
        <translation>データが正しく届く</translation>
    </message>
    <message>
        <source>Speed, in GB/s</source>
        <translation>速度 (GB/s)</translation>
    </message>
    <message>
        <source>Whether one GPU can reach another’s memory.</source>
        <translation>GPU が別の GPU のメモリにアクセスできるかどうかを示します。</translation>
    </message>
    <message>
        <source>%1: intact</source>
        <translation>%1: 一致</translation>
    </message>
    <message>
        <source>%1: WRONG</source>
        <translation>%1: 【不一致】</translation>
    </message>
</context>
<context>
    <name>Update</name>
    <message>
        <source>Update ROCm</source>
        <translation>ROCm の更新</translation>
    </message>
    <message>
        <source>Tandem tests your GPUs before and after, and goes back by itself if the update breaks a check.</source>
        <translation>Tandem は更新の前後に GPU をテストし、更新が原因でチェックに失敗した場合は、自動的に旧バージョンに戻します。</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>更新(&amp;U)</translation>
    </message>
    <message>
        <source>Go back to the earlier version</source>
        <translation>旧バージョンに戻す</translation>
    </message>
    <message>
        <source>This needs no connection. The packages that you have added since then stay.</source>
        <translation>インターネット接続は不要です。その後に追加したパッケージは残ります。</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (模擬)</translation>
    </message>
    <message>
        <source>New driver</source>
        <translation>新しいドライバー</translation>
    </message>
    <message>
        <source>Speeds with each version</source>
        <translation>バージョンごとの速度</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>テスト日時</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>Memory, GB/s</source>
        <translation>メモリ (GB/s)</translation>
    </message>
    <message>
        <source>FP32, TFLOP/s</source>
        <translation>FP32 (TFLOP/s)</translation>
    </message>
    <message>
        <source>Memory speed over time</source>
        <translation>メモリ速度の推移</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>FP32 speed over time</source>
        <translation>FP32 速度の推移</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>&amp;Go back now</source>
        <translation>今すぐ戻す(&amp;G)</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 を修復</translation>
    </message>
    <message>
        <source>Only ROCm, PyTorch and what they need change in %1.</source>
        <translation>%1 で変更されるのは、ROCm、PyTorch、およびそれらに必要なものだけです。</translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>修復(&amp;R)</translation>
    </message>
</context>
<context>
    <name>tandem::ActivityView</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止しています…</translation>
    </message>
    <message>
        <source>Hide output</source>
        <translation>出力を非表示</translation>
    </message>
    <message>
        <source>Show output</source>
        <translation>出力を表示</translation>
    </message>
</context>
<context>
    <name>tandem::AppCard</name>
    <message>
        <source>Run it on</source>
        <translation>使用する GPU</translation>
    </message>
    <message>
        <source>Put a shortcut on the desktop too</source>
        <translation>デスクトップにもショートカットを作成</translation>
    </message>
    <message>
        <source>With Triton, which some add-ons need</source>
        <translation>一部のアドオンに必要な Triton も追加</translation>
    </message>
    <message>
        <source>Your own arguments</source>
        <translation>独自の引数</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修復…</translation>
    </message>
    <message>
        <source>Remove the shortcuts…</source>
        <translation>ショートカットを削除…</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>一覧から外す</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Repair it for this GPU…</source>
        <translation>この GPU 用に修復…</translation>
    </message>
    <message>
        <source>Use this GPU…</source>
        <translation>この GPU を使用…</translation>
    </message>
    <message>
        <source>Remove the remedies…</source>
        <translation>対処法を解除…</translation>
    </message>
    <message>
        <source>Find a cure…</source>
        <translation>解決策を探す…</translation>
    </message>
</context>
<context>
    <name>tandem::AppsPanel</name>
    <message>
        <source>Your apps</source>
        <translation>お使いのアプリ</translation>
    </message>
    <message>
        <source>Choose a GPU for each app. Tandem edits none of an app’s own files.</source>
        <translation>アプリごとに GPU を選んでください。Tandem はアプリ自体のファイルを編集しません。</translation>
    </message>
    <message>
        <source>Look a&amp;gain</source>
        <translation>再検索(&amp;G)</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>フォルダーを追加(&amp;F)…</translation>
    </message>
    <message>
        <source>Looking for your apps…</source>
        <translation>アプリを探しています…</translation>
    </message>
    <message>
        <source>You will see what changes before it happens, and History can take it back.</source>
        <translation>変更内容は事前に確認でき、[履歴] から元に戻せます。</translation>
    </message>
    <message>
        <source>Put %1 on a GPU</source>
        <translation>%1 に GPU を割り当てる</translation>
    </message>
    <message>
        <source>A shortcut in the Start menu will start it on that GPU.</source>
        <translation>スタート メニューのショートカットから、その GPU で起動できるようになります。</translation>
    </message>
    <message>
        <source>&amp;Go ahead</source>
        <translation>続行(&amp;G)</translation>
    </message>
    <message>
        <source>Remove the shortcuts</source>
        <translation>ショートカットを削除</translation>
    </message>
    <message>
        <source>The app stays as it is, and chooses its GPU itself again.</source>
        <translation>アプリはそのまま残り、再び自分で GPU を選ぶようになります。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>%1 をチェックしています…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Saving your choices…</source>
        <translation>選択内容を保存しています…</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>フォルダーを追加</translation>
    </message>
    <message>
        <source>The folder of an app that has a Python of its own.</source>
        <translation>専用の Python を持つアプリのフォルダーです。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Remove the remedies</source>
        <translation>対処法を解除</translation>
    </message>
    <message>
        <source>The shortcut stays, and starts the app without them.</source>
        <translation>ショートカットは残り、対処法なしでアプリを起動するようになります。</translation>
    </message>
</context>
<context>
    <name>tandem::CureDialog</name>
    <message>
        <source>Find a cure for %1</source>
        <translation>%1 の解決策を探す</translation>
    </message>
    <message>
        <source>Tandem runs the app’s checks. If one fails, it tries remedies, which can take some minutes.</source>
        <translation>Tandem がアプリのチェックを実行します。失敗した場合は対処法を試すため、数分かかることがあります。</translation>
    </message>
    <message>
        <source>Use this &amp;cure</source>
        <translation>この解決策を使用(&amp;C)</translation>
    </message>
    <message>
        <source>Go back…</source>
        <translation>旧バージョンに戻す…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修復…</translation>
    </message>
</context>
<context>
    <name>tandem::DetectPage</name>
    <message>
        <source>Detect this PC’s GPUs instead</source>
        <translation>代わりにこの PC の GPU を検出</translation>
    </message>
    <message>
        <source>Tandem is going by the text that you pasted.</source>
        <translation>Tandem は、貼り付けたテキストの情報を使用しています。</translation>
    </message>
    <message>
        <source>Detect a&amp;gain</source>
        <translation>再検出(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Paste a list of GPUs…</source>
        <translation>GPU の一覧を貼り付け(&amp;P)…</translation>
    </message>
    <message>
        <source>The ticked GPUs can be set up.</source>
        <translation>選択した GPU はセットアップできます。</translation>
    </message>
    <message>
        <source>&amp;Split layout (recommended)</source>
        <translation>分離構成 (推奨)(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Split layout</source>
        <translation>分離構成(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Unified layout</source>
        <translation>統合構成(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Unified layout (recommended)</source>
        <translation>統合構成 (推奨)(&amp;U)</translation>
    </message>
    <message>
        <source>Paste a list of GPUs</source>
        <translation>GPU の一覧を貼り付け</translation>
    </message>
    <message>
        <source>If Tandem misses a GPU, paste all that hipInfo, rocminfo, clinfo, amd-smi or vulkaninfo prints, or the start of a log of llama.cpp or Ollama.</source>
        <translation>検出されない GPU がある場合は、hipInfo、rocminfo、clinfo、amd-smi、vulkaninfo のいずれかの出力全体か、llama.cpp または Ollama のログの冒頭を貼り付けてください。</translation>
    </message>
    <message>
        <source>The text that lists the GPUs</source>
        <translation>GPU の一覧のテキスト</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>&amp;Use this text</source>
        <translation>このテキストを使用(&amp;U)</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>The GPU in the processor uses the ROCm that Tandem installs, and the graphics card uses AMD’s HIP SDK.</source>
        <translation>プロセッサ内蔵の GPU は Tandem がインストールする ROCm を使い、グラフィックスカードは AMD の HIP SDK を使います。</translation>
    </message>
    <message>
        <source>Every ticked GPU uses the ROCm that Tandem installs.</source>
        <translation>選択したすべての GPU が、Tandem がインストールする ROCm を使います。</translation>
    </message>
    <message>
        <source>Tick the GPUs that Tandem should set up.</source>
        <translation>Tandem でセットアップする GPU を選択してください。</translation>
    </message>
</context>
<context>
    <name>tandem::DiagnosisView</name>
    <message>
        <source>Fix…</source>
        <translation>修正…</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>[%1] へ移動</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>次の手順: %1</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>表示を減らす</translation>
    </message>
    <message>
        <source>Show all checks</source>
        <translation>すべてのチェックを表示</translation>
    </message>
</context>
<context>
    <name>tandem::Disclosure</name>
    <message>
        <source>Hide details</source>
        <translation>詳細を非表示</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Hide advanced options</source>
        <translation>詳細オプションを非表示</translation>
    </message>
    <message>
        <source>Advanced options</source>
        <translation>詳細オプション</translation>
    </message>
</context>
<context>
    <name>tandem::DoctorPanel</name>
    <message>
        <source>Doctor</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Tandem follows the way from the cable to your program. It changes nothing unless you ask.</source>
        <translation>ケーブルからプログラムまでを順に調べます。指示がない限り、何も変更しません。</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Markdown でコピー(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save report…</source>
        <translation>レポートを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>再チェック(&amp;A)</translation>
    </message>
    <message>
        <source>What to examine</source>
        <translation>調べる対象</translation>
    </message>
    <message>
        <source>This &amp;PC</source>
        <translation>この PC(&amp;P)</translation>
    </message>
    <message>
        <source>Explain a &amp;log</source>
        <translation>ログの解析(&amp;L)</translation>
    </message>
    <message>
        <source>Copied, without your name or your PC&apos;s. Paste it into a bug report.</source>
        <translation>ユーザー名と PC 名を除いてコピーしました。バグ報告に貼り付けてください。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>途中で停止しました。</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>この PC を調べています…</translation>
    </message>
    <message>
        <source>A report leaves out names, passwords and unrelated settings.</source>
        <translation>レポートには、名前、パスワード、無関係な設定は含まれません。</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>問題の修正</translation>
    </message>
    <message>
        <source>&amp;Make this change</source>
        <translation>この変更を実行(&amp;M)</translation>
    </message>
    <message>
        <source>Tandem checked again, and the trouble is gone.</source>
        <translation>再チェックの結果、問題は解消されました。</translation>
    </message>
    <message>
        <source>JSON, which Tandem can replay (*.json)</source>
        <translation>Tandem で再現できる JSON (*.json)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>レポートの保存</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
</context>
<context>
    <name>tandem::DrawingView</name>
    <message>
        <source>The tables give the same facts.</source>
        <translation>同じ内容を表でも確認できます。</translation>
    </message>
</context>
<context>
    <name>tandem::ExplainView</name>
    <message>
        <source>The log or error to explain</source>
        <translation>解析するログまたはエラー</translation>
    </message>
    <message>
        <source>Paste a log or an error from pip, PyTorch, clang, llama.cpp or Ollama, or drop a file here.</source>
        <translation>pip、PyTorch、clang、llama.cpp、Ollama のログやエラーを貼り付けるか、ここにファイルをドロップしてください。</translation>
    </message>
    <message>
        <source>&amp;Open a log…</source>
        <translation>ログを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>The pasted text is too long to show here. All of it was read.</source>
        <translation>貼り付けたテキストは長すぎるため、ここには表示できません。内容はすべて読み取りました。</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>ファイル: %1</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み取っています…</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>ログを開く</translation>
    </message>
    <message>
        <source>Find a cure…</source>
        <translation>解決策を探す…</translation>
    </message>
</context>
<context>
    <name>tandem::FindingRow</name>
    <message>
        <source>Run again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Find the cause</source>
        <translation>原因を調べる</translation>
    </message>
    <message>
        <source>What Tandem saw</source>
        <translation>Tandem が確認した内容</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is the name of a check, and %2 a sentence about it</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>詳細を非表示</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
</context>
<context>
    <name>tandem::FolderRow</name>
    <message>
        <source>Change &amp;folder…</source>
        <translation>フォルダーを変更(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Use this folder</source>
        <translation>このフォルダーを使用(&amp;U)</translation>
    </message>
</context>
<context>
    <name>tandem::GetModelDialog</name>
    <message>
        <source>Get a model</source>
        <translation>モデルの入手</translation>
    </message>
    <message>
        <source>These fit your GPUs. A larger model is wiser, and a smaller one is faster.</source>
        <translation>これらはお使いの GPU に収まります。大きいモデルほど賢く、小さいモデルほど高速です。</translation>
    </message>
    <message>
        <source>Its name in Ollama’s library</source>
        <translation>Ollama のライブラリでの名前</translation>
    </message>
    <message>
        <source>Its name on Hugging Face</source>
        <translation>Hugging Face での名前</translation>
    </message>
    <message>
        <source>Another, whose name I type below</source>
        <translation>その他 (下に名前を入力)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>キャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>See the &amp;download…</source>
        <translation>ダウンロード内容を確認(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>tandem::GpuCard</name>
    <message>
        <source>Set up this GPU</source>
        <translation>この GPU をセットアップ</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>メモリ使用量</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>How busy the GPU is</extracomment>
        <translation>使用率</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Uses %1, on driver %2</source>
        <translation>%1 を使用 (ドライバー %2)</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>ドライバー %1</translation>
    </message>
    <message>
        <source>Loaded: %1</source>
        <translation>読み込み済み: %1</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1 をセットアップ</translation>
    </message>
    <message>
        <source>Open a terminal on %1</source>
        <translation>%1 でターミナルを開く</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>未セットアップ</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>Does not work</source>
        <translation>動作不可</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Hide the checks</source>
        <translation>チェックを非表示</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Being tested</source>
        <translation>テスト中</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>ターミナルを開く</translation>
    </message>
    <message>
        <source>Simulated speeds: %1 GB/s for its memory, and %2 TFLOP/s in FP32</source>
        <translation>模擬の速度: メモリ %1 GB/s、FP32 演算 %2 TFLOP/s</translation>
    </message>
    <message>
        <source>Speeds: %1 GB/s for its memory, and %2 TFLOP/s in FP32</source>
        <translation>速度: メモリ %1 GB/s、FP32 演算 %2 TFLOP/s</translation>
    </message>
    <message>
        <source>Architecture %1, at the PCI address %2</source>
        <translation>アーキテクチャ %1、PCI アドレス %2</translation>
    </message>
    <message>
        <source>Responds</source>
        <translation>応答あり</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed, %3 pending</source>
        <translation>チェック %2 件中 %1 件合格、%3 件保留</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed</source>
        <translation>チェック %2 件中 %1 件合格</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed, %3 skipped</source>
        <translation>チェック %2 件中 %1 件合格、%3 件スキップ</translation>
    </message>
    <message>
        <source>No app or model is running on it.</source>
        <translation>この GPU で実行中のアプリやモデルはありません。</translation>
    </message>
    <message>
        <source>Running on it: %1</source>
        <translation>この GPU で実行中: %1</translation>
    </message>
</context>
<context>
    <name>tandem::GpuChoice</name>
    <message>
        <source>Set up %1</source>
        <translation>%1 をセットアップ</translation>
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
        <translation>プロセッサ内蔵</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>グラフィックスカード</translation>
    </message>
</context>
<context>
    <name>tandem::Guide</name>
    <message>
        <source>Looking at this PC…</source>
        <translation>この PC を調べています…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
</context>
<context>
    <name>tandem::GuideView</name>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Ste&amp;p by step</source>
        <translation>ステップごとに進める(&amp;P)</translation>
    </message>
    <message>
        <source>Shows each of the seven steps, with all its options.</source>
        <translation>7 つのステップを、すべてのオプションとともに 1 つずつ表示します。</translation>
    </message>
    <message>
        <source>Show you where to get ComfyUI, and set it up as soon as it is there</source>
        <translation>ComfyUI の入手先を案内し、見つかりしだいセットアップ</translation>
    </message>
    <message>
        <source>Roll back puts your settings and apps back as they were.</source>
        <translation>[ロールバック] で、設定とアプリを元の状態に戻せます。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Welcome to Tandem</source>
        <translation>Tandem へようこそ</translation>
    </message>
    <message>
        <source>Tandem gets your AMD GPUs ready, proves that they work, and can undo it.</source>
        <translation>Tandem は AMD GPU を使えるように準備し、動作を確かめます。元に戻すこともできます。</translation>
    </message>
    <message>
        <source>You will see the plan before anything changes.</source>
        <translation>変更を行う前に、計画を表示します。</translation>
    </message>
    <message>
        <source>Choose one or more.</source>
        <translation>1 つ以上選んでください。</translation>
    </message>
    <message>
        <source>This PC is not ready yet</source>
        <translation>この PC はまだ準備ができていません</translation>
    </message>
    <message>
        <source>Put this right, and try again.</source>
        <translation>この問題を解決してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>This needs your attention.</source>
        <translation>確認が必要な点があります。</translation>
    </message>
    <message>
        <source>One more thing to agree to</source>
        <translation>もう 1 つ同意が必要です</translation>
    </message>
    <message>
        <source>Here is the plan</source>
        <translation>計画は次のとおりです</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>セットアップ</translation>
    </message>
    <message>
        <source>This runs by itself. Tandem stops only if it needs you.</source>
        <translation>自動で進みます。Tandem が止まるのは、操作が必要なときだけです。</translation>
    </message>
    <message>
        <source>Set-up has stopped</source>
        <translation>セットアップが停止しました</translation>
    </message>
    <message>
        <source>What is done stays done. Trying again goes on from here.</source>
        <translation>完了した作業はそのまま残ります。再試行すると、ここから再開します。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>途中で停止しました。</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>準備ができました</translation>
    </message>
    <message>
        <source>Almost ready</source>
        <translation>あと少しです</translation>
    </message>
    <message>
        <source>Waiting for ComfyUI…</source>
        <translation>ComfyUI を待っています…</translation>
    </message>
    <message>
        <source>Next time, Tandem opens on Home.</source>
        <translation>次回から、Tandem は [ホーム] で開きます。</translation>
    </message>
    <message>
        <source>Go to H&amp;ome</source>
        <translation>ホームへ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>再試行(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go ahead</source>
        <translation>続行(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Set up</source>
        <translation>セットアップ(&amp;S)</translation>
    </message>
</context>
<context>
    <name>tandem::HelpPanel</name>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Where to find things, and how to report a trouble.</source>
        <translation>各機能の場所と、問題の報告方法を案内します。</translation>
    </message>
    <message>
        <source>The check changes nothing, and its report leaves out your name and passwords.</source>
        <translation>チェックでは何も変更しません。レポートに名前やパスワードは含まれません。</translation>
    </message>
    <message>
        <source>Check this PC and &amp;save a report</source>
        <translation>この PC をチェックしてレポートを保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>レポートの保存</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Something does not work</source>
        <translation>うまく動かない</translation>
    </message>
    <message>
        <source>Open Doctor. It looks for the cause, and it can explain an error message that you paste.</source>
        <translation>[診断] を開いてください。原因を探すほか、貼り付けたエラーメッセージの説明もできます。</translation>
    </message>
    <message>
        <source>An app is slow, or uses the wrong GPU</source>
        <translation>アプリが遅い、または別の GPU を使ってしまう</translation>
    </message>
    <message>
        <source>Open Apps, choose its GPU, and from then on start it with the shortcut that Tandem makes.</source>
        <translation>[アプリ] を開いて GPU を選び、以後は Tandem が作成するショートカットから起動してください。</translation>
    </message>
    <message>
        <source>A model is too large for one GPU</source>
        <translation>モデルが大きくて 1 つの GPU に収まらない</translation>
    </message>
    <message>
        <source>Open Models. Tandem finds the fastest way to spread it over all of them.</source>
        <translation>[モデル] を開いてください。すべての GPU に分散して最も速く動かす方法を Tandem が見つけます。</translation>
    </message>
    <message>
        <source>I want my PC as it was</source>
        <translation>PC を元の状態に戻したい</translation>
    </message>
    <message>
        <source>Choose Roll back. To free the disk space too, open Settings and choose Uninstall ROCm.</source>
        <translation>[ロールバック] を選んでください。ディスク領域も空けるには、[設定] を開いて [ROCm をアンインストール] を選びます。</translation>
    </message>
    <message>
        <source>What to do when…</source>
        <translation>こんなときは…</translation>
    </message>
    <message>
        <source>About Tandem</source>
        <translation>Tandem について</translation>
    </message>
    <message>
        <source>Tandem is free software under the Apache-2.0 licence, and is not an AMD product. It is built with Qt %1, and its split layout comes from cubecloud’s rocm-dual-gpu-kit.</source>
        <translation>Tandem は Apache-2.0 ライセンスの自由ソフトウェアで、AMD の製品ではありません。Qt %1 で作られており、分離構成は cubecloud の rocm-dual-gpu-kit に由来します。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>途中で停止しました。</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>この PC を調べています…</translation>
    </message>
</context>
<context>
    <name>tandem::HelperPage</name>
    <message>
        <source>Script folder</source>
        <translation>スクリプトのフォルダー</translation>
    </message>
    <message>
        <source>Where the activate-dgpu and deactivate-dgpu scripts go.</source>
        <translation>activate-dgpu と deactivate-dgpu スクリプトの保存先です。</translation>
    </message>
    <message>
        <source>The command for PowerShell</source>
        <translation>PowerShell 用のコマンド</translation>
    </message>
    <message>
        <source>The command for Command Prompt</source>
        <translation>コマンド プロンプト用のコマンド</translation>
    </message>
    <message>
        <source>How to use the scripts</source>
        <translation>スクリプトの使い方</translation>
    </message>
    <message>
        <source>To switch PowerShell to your graphics card, run:</source>
        <translation>PowerShell で使う GPU をグラフィックスカードに切り替えるには、次を実行します:</translation>
    </message>
    <message>
        <source>To switch Command Prompt to it, run:</source>
        <translation>コマンド プロンプトの場合は、次を実行します:</translation>
    </message>
    <message>
        <source>The scripts are ready.</source>
        <translation>スクリプトの準備ができました。</translation>
    </message>
    <message>
        <source>This PC needs no scripts.</source>
        <translation>この PC にスクリプトは不要です。</translation>
    </message>
    <message>
        <source>&amp;Write scripts</source>
        <translation>スクリプトを作成(&amp;W)</translation>
    </message>
    <message>
        <source>Only that terminal changes. To switch it back, run deactivate-dgpu from the same folder, or just close it. With two cards, add the address of the one you want, from Details on its card.</source>
        <translation>切り替わるのはそのターミナルだけです。元に戻すには、同じフォルダーの deactivate-dgpu を実行するか、ターミナルを閉じてください。グラフィックスカードが 2 枚ある場合は、使いたい方のアドレスを付けてください。アドレスは、その GPU の欄の [詳細] にあります。</translation>
    </message>
    <message>
        <source>A few small scripts point one terminal at your graphics card, and back again.</source>
        <translation>いくつかの小さなスクリプトで、1 つのターミナルをグラフィックスカードに切り替えたり、元に戻したりできます。</translation>
    </message>
</context>
<context>
    <name>tandem::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Undo &amp;everything…</source>
        <translation>すべて元に戻す(&amp;E)…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>履歴を読み取っています…</translation>
    </message>
    <message>
        <source>The history could not be read.</source>
        <translation>履歴を読み取れませんでした。</translation>
    </message>
    <message>
        <source>You will see what an undo changes before it happens.</source>
        <translation>元に戻す前に、何が変わるかを確認できます。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻す変更はありません。</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>In effect</source>
        <translation>適用済み</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>取り消し済み</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>元に戻す…</translation>
    </message>
    <message>
        <source>Undo %1 of %2</source>
        <extracomment>%1 is a step&apos;s name, %2 a date and time</extracomment>
        <translation>%2 の「%1」を元に戻す</translation>
    </message>
    <message>
        <source>Every change that Tandem has made to this PC, newest first.</source>
        <translation>Tandem がこの PC に加えたすべての変更です (新しい順)。</translation>
    </message>
    <message>
        <source>Tandem has changed nothing on this PC.</source>
        <translation>Tandem はこの PC を何も変更していません。</translation>
    </message>
    <message>
        <source>Done; cannot be undone</source>
        <translation>完了 (元に戻せません)</translation>
    </message>
    <message>
        <source>Stopped before the end</source>
        <translation>途中で停止</translation>
    </message>
    <message>
        <source>Done; you can go back</source>
        <translation>完了 (旧バージョンに戻せます)</translation>
    </message>
    <message>
        <source>Done; the earlier version can no longer be restored</source>
        <translation>完了 (旧バージョンはもう復元できません)</translation>
    </message>
    <message>
        <source>Go back…</source>
        <translation>旧バージョンに戻す…</translation>
    </message>
</context>
<context>
    <name>tandem::InstallPage</name>
    <message>
        <source>Install &amp;PyTorch too</source>
        <translation>PyTorch もインストール(&amp;P)</translation>
    </message>
    <message>
        <source>With Triton, for torch.&amp;compile</source>
        <translation>torch.compile 用の Triton も追加(&amp;C)</translation>
    </message>
    <message>
        <source>The pip command</source>
        <translation>pip コマンド</translation>
    </message>
    <message>
        <source>Install folder</source>
        <translation>インストール先フォルダー</translation>
    </message>
    <message>
        <source>Where ROCm goes. A short path on a drive with plenty of room is best.</source>
        <translation>ROCm のインストール先です。空き領域が十分にあるドライブの、短いパスをお勧めします。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>入手元</translation>
    </message>
    <message>
        <source>ROCm version</source>
        <translation>ROCm のバージョン</translation>
    </message>
    <message>
        <source>AMD’s releases</source>
        <translation>AMD のリリース版</translation>
    </message>
    <message>
        <source>AMD’s nightly builds</source>
        <translation>AMD のナイトリービルド</translation>
    </message>
    <message>
        <source>AMD’s older, per-family releases</source>
        <translation>AMD の旧リリース版 (ファミリ別)</translation>
    </message>
    <message>
        <source>AMD’s older, per-family nightly builds</source>
        <translation>AMD の旧ナイトリービルド (ファミリ別)</translation>
    </message>
    <message>
        <source>A mirror or a folder…</source>
        <translation>ミラーまたはフォルダー…</translation>
    </message>
    <message>
        <source>Cop&amp;y the command</source>
        <translation>コマンドをコピー(&amp;Y)</translation>
    </message>
    <message>
        <source>A mirror or a folder</source>
        <translation>ミラーまたはフォルダー</translation>
    </message>
    <message>
        <source>The address of a package index, or a folder that holds the packages.</source>
        <translation>パッケージインデックスのアドレス、またはパッケージがあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>&amp;Use this</source>
        <translation>これを使用(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>インストール(&amp;I)</translation>
    </message>
    <message>
        <source>ROCm is installed.</source>
        <translation>ROCm はインストールされています。</translation>
    </message>
    <message>
        <source>Look for the newest</source>
        <translation>最新版を探す</translation>
    </message>
    <message>
        <source>%1 (installed)</source>
        <translation>%1 (インストール済み)</translation>
    </message>
    <message>
        <source>To give any other venv this PyTorch yourself:</source>
        <translation>ほかの venv にこの PyTorch を自分でインストールするには:</translation>
    </message>
    <message>
        <source>ROCm is AMD’s software for computing on a GPU. Tandem puts it in a folder of its own, and tests it.</source>
        <translation>ROCm は、GPU で計算を行うための AMD のソフトウェアです。Tandem は専用のフォルダーにインストールして、テストします。</translation>
    </message>
</context>
<context>
    <name>tandem::LineDialog</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>tandem::LineWriter</name>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>+ Added</source>
        <translation>+ 追加</translation>
    </message>
    <message>
        <source>− Removed</source>
        <translation>− 削除</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>A value that is not text</source>
        <translation>テキスト以外の値</translation>
    </message>
    <message>
        <source>Set, but empty</source>
        <translation>設定あり (値は空)</translation>
    </message>
</context>
<context>
    <name>tandem::LogDialog</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>All that Tandem and its programs said. Folders in it may show your name; the doctor’s report does not.</source>
        <translation>Tandem とそのプログラムのすべての出力です。ログ内のフォルダー名には、ユーザー名が含まれることがあります (診断レポートには含まれません)。</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>コピー(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>ログを検索</translation>
    </message>
    <message>
        <source>&amp;Read again</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln line(s).</source>
        <translation>
            <numerusform>%Ln 行をコピーしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>ログの保存</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>テキスト (*.txt)</translation>
    </message>
    <message>
        <source>The last %L1 of %L2 lines are shown. Copying and saving take them all.</source>
        <translation>%L2 行のうち、最後の %L1 行を表示しています。コピーと保存では、すべての行が対象になります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>ログは空です。</translation>
    </message>
    <message>
        <source>No line holds these words.</source>
        <translation>これらの語句を含む行はありません。</translation>
    </message>
</context>
<context>
    <name>tandem::MainWindow</name>
    <message>
        <source>Tandem (simulated PC)</source>
        <translation>Tandem (模擬 PC)</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Before you start</source>
        <translation>始める前に</translation>
    </message>
    <message>
        <source>Tandem had trouble reading its own files.</source>
        <translation>Tandem 自身のファイルの読み取り中に問題が発生しました。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Stop and close Tandem?</source>
        <translation>処理を停止して Tandem を閉じますか?</translation>
    </message>
    <message>
        <source>Tandem is still working.</source>
        <translation>Tandem はまだ処理中です。</translation>
    </message>
    <message>
        <source>It is safe to stop. The next time you open Tandem, you can carry on or undo.</source>
        <translation>停止しても問題ありません。次に Tandem を開いたときに、続行することも元に戻すこともできます。</translation>
    </message>
    <message>
        <source>&amp;Stop and close</source>
        <translation>停止して閉じる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep working</source>
        <translation>処理を続ける(&amp;K)</translation>
    </message>
</context>
<context>
    <name>tandem::ModelCard</name>
    <message>
        <source>%1. It needs about %2.</source>
        <extracomment>%1 says where a model is from, and %2 is a size</extracomment>
        <translation>%1。約 %2 が必要です。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Tune again</source>
        <translation>再チューニング</translation>
    </message>
    <message>
        <source>Find the fastest way</source>
        <translation>最速の方法を探す</translation>
    </message>
    <message>
        <source>Serve…</source>
        <translation>提供を開始…</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>すべての実行結果</translation>
    </message>
    <message>
        <source>Copy its command line</source>
        <translation>コマンドラインをコピー</translation>
    </message>
    <message>
        <source>Its command line, for PowerShell</source>
        <translation>PowerShell 用のコマンドライン</translation>
    </message>
</context>
<context>
    <name>tandem::ModelsPanel</name>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Run one model on all your GPUs. Tandem measures which way is fastest, and checks that it is right.</source>
        <translation>1 つのモデルをすべての GPU で実行します。Tandem が最速の方法を測定し、結果が正しいことを確認します。</translation>
    </message>
    <message>
        <source>Add a &amp;file…</source>
        <translation>ファイルを追加(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Get a model…</source>
        <translation>モデルを入手(&amp;G)…</translation>
    </message>
    <message>
        <source>Looking for your models…</source>
        <translation>モデルを探しています…</translation>
    </message>
    <message>
        <source>Tuning takes some minutes, and may find nothing faster than llama.cpp’s own way.</source>
        <translation>チューニングには数分かかります。llama.cpp の既定の方法より速いものが見つからないこともあります。</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>提供を停止</translation>
    </message>
    <message>
        <source>Programs that use this model will no longer reach it.</source>
        <translation>このモデルを使用しているプログラムは、モデルに接続できなくなります。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Tandem deletes only what it has downloaded.</source>
        <translation>Tandem が削除するのは、Tandem がダウンロードしたものだけです。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>この PC を調べています…</translation>
    </message>
    <message>
        <source>Get llama.cpp</source>
        <translation>llama.cpp の入手</translation>
    </message>
    <message>
        <source>It is the program that runs the model. Tuning starts as soon as it is here.</source>
        <translation>モデルを実行するプログラムです。入手でき次第、チューニングを開始します。</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>ダウンロード(&amp;D)</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Serve the model</source>
        <translation>モデルの提供</translation>
    </message>
    <message>
        <source>Programs on this PC can then use it through OpenAI’s API.</source>
        <translation>この PC のプログラムから、OpenAI の API でモデルを使えるようになります。</translation>
    </message>
    <message>
        <source>&amp;Serve</source>
        <translation>提供を開始(&amp;S)</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>モデルを追加</translation>
    </message>
    <message>
        <source>Get a model</source>
        <translation>モデルの入手</translation>
    </message>
    <message>
        <source>A download that is cut off goes on where it stopped.</source>
        <translation>ダウンロードが中断されても、続きから再開できます。</translation>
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
        <translation>Ollama の設定の復元</translation>
    </message>
    <message>
        <source>Your earlier settings come back. Only what Tandem created is removed.</source>
        <translation>以前の設定に戻ります。削除されるのは、Tandem が作成したものだけです。</translation>
    </message>
    <message>
        <source>Turn &amp;off</source>
        <translation>オフにする(&amp;O)</translation>
    </message>
    <message>
        <source>Pin models to GPUs</source>
        <translation>モデルを GPU に固定</translation>
    </message>
    <message>
        <source>Set up Ollama for your GPUs</source>
        <translation>お使いの GPU に合わせて Ollama を設定</translation>
    </message>
    <message>
        <source>Turning the toggle off, or Roll back, takes all of this back.</source>
        <translation>連携をオフにするか、[ロールバック] を実行すると、これらはすべて元に戻ります。</translation>
    </message>
    <message>
        <source>Change the &amp;pins</source>
        <translation>固定を変更(&amp;P)</translation>
    </message>
    <message>
        <source>Turn &amp;on</source>
        <translation>オンにする(&amp;O)</translation>
    </message>
    <message>
        <source>Pin the models as you chose?</source>
        <translation>選択どおりにモデルを固定しますか?</translation>
    </message>
    <message>
        <source>Your choice of GPUs is not applied yet.</source>
        <translation>GPU の選択はまだ適用されていません。</translation>
    </message>
    <message>
        <source>&amp;Discard the choice</source>
        <translation>選択を破棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>戻る(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Pin as chosen…</source>
        <translation>選択どおりに固定(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>tandem::OllamaPage</name>
    <message>
        <source>&amp;Start Ollama</source>
        <translation>Ollama を起動(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Apply the toggle again…</source>
        <translation>連携を再適用(&amp;A)…</translation>
    </message>
    <message>
        <source>Tandem loads the models, reads back where each one landed, and times each alone and all at once. Other models may be unloaded to make room.</source>
        <translation>モデルを読み込んでそれぞれの配置先を確認し、単独実行と同時実行の速度を測定します。空きを作るために、ほかのモデルがアンロードされることがあります。</translation>
    </message>
    <message>
        <source>Tandem&apos;s settings for Ollama are stored.</source>
        <translation>Tandem による Ollama の設定は保存されています。</translation>
    </message>
    <message>
        <source>Starting Ollama…</source>
        <translation>Ollama を起動しています…</translation>
    </message>
    <message>
        <source>Looking at Ollama…</source>
        <translation>Ollama を調べています…</translation>
    </message>
    <message>
        <source>Start the GPUs’ own servers again when &amp;I sign in</source>
        <translation>サインイン時に各 GPU 専用のサーバーを再び起動する(&amp;I)</translation>
    </message>
    <message>
        <source>The test has not come to an end.</source>
        <translation>テストは完了していません。</translation>
    </message>
    <message>
        <source>Get a model…</source>
        <translation>モデルを入手…</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1 を試す</translation>
    </message>
    <message>
        <source>Get a model</source>
        <translation>モデルの入手</translation>
    </message>
    <message>
        <source>A download that is cut off goes on where it stopped.</source>
        <translation>ダウンロードが中断されても、続きから再開できます。</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>ダウンロード(&amp;D)</translation>
    </message>
    <message>
        <source>Test the m&amp;odels</source>
        <translation>モデルをテスト(&amp;O)</translation>
    </message>
    <message>
        <source>Where the models really run (simulated PC)</source>
        <translation>モデルが実際に動作する場所 (模擬 PC)</translation>
    </message>
    <message>
        <source>Where the models really run</source>
        <translation>モデルが実際に動作する場所</translation>
    </message>
    <message>
        <source>Ollama can keep a large model on one GPU and a fast one on another, and both answer at once.</source>
        <translation>Ollama は、大きなモデルと高速なモデルを別々の GPU に置いて、両方に同時に応答させることができます。</translation>
    </message>
</context>
<context>
    <name>tandem::OllamaToggle</name>
    <message>
        <source>The Ollama toggle is on</source>
        <translation>Ollama 連携はオンです</translation>
    </message>
    <message>
        <source>The Ollama toggle is off</source>
        <translation>Ollama 連携はオフです</translation>
    </message>
    <message>
        <source>Turning it off restores your earlier settings, and removes the pins.</source>
        <translation>オフにすると、以前の設定が復元され、固定が解除されます。</translation>
    </message>
    <message>
        <source>Turning it on lets Ollama use every chosen GPU and keep two models loaded.</source>
        <translation>オンにすると、Ollama は選択したすべての GPU を使用し、2 つのモデルを読み込んでおけるようになります。</translation>
    </message>
    <message>
        <source>Open the Ollama page</source>
        <translation>Ollama のページを開く</translation>
    </message>
</context>
<context>
    <name>tandem::Options</name>
    <message>
        <source>Tandem could not make a temporary folder: %1</source>
        <translation>Tandem は一時フォルダーを作成できませんでした: %1</translation>
    </message>
    <message>
        <source>Run tandem --help to see the options.</source>
        <translation>オプションを確認するには、「tandem --help」を実行してください。</translation>
    </message>
    <message>
        <source>Usage: tandem [OPTIONS]</source>
        <translation>使い方: tandem [OPTIONS]</translation>
    </message>
    <message>
        <source>Makes every AMD GPU in this PC work for ROCm, proves it, and can undo it.</source>
        <translation>この PC のすべての AMD GPU を ROCm で使えるようにし、動作を実証します。変更は元に戻せます。</translation>
    </message>
    <message>
        <source>Profiles: %1</source>
        <translation>プロファイル: %1</translation>
    </message>
    <message>
        <source>Try Tandem on a simulated PC that is thrown away afterwards.</source>
        <translation>終了後に破棄される模擬 PC で Tandem を試します。</translation>
    </message>
    <message>
        <source>Work on the simulated PC that is kept in DIR.</source>
        <translation>DIR に保存されている模擬 PC を操作します。</translation>
    </message>
    <message>
        <source>Start at step N, from 1 to 7.</source>
        <translation>ステップ N (1 から 7) から開始します。</translation>
    </message>
    <message>
        <source>Go straight to testing the GPUs.</source>
        <translation>すぐに GPU のテストに進みます。</translation>
    </message>
    <message>
        <source>Offer to restore your settings.</source>
        <translation>設定を復元するかどうかを確認します。</translation>
    </message>
    <message>
        <source>Open the doctor, which looks for the cause of a trouble.</source>
        <translation>問題の原因を調べる [診断] を開きます。</translation>
    </message>
    <message>
        <source>Use one of these languages: %1.</source>
        <translation>次のいずれかの言語を使用します: %1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show Tandem’s version.</source>
        <translation>Tandem のバージョンを表示します。</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 と --%2 は同時に指定できません。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>引数「%1」は指定できません。</translation>
    </message>
    <message>
        <source>--sandbox needs a folder.</source>
        <translation>--sandbox にはフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>--lang takes one of %1, not &apos;%2&apos;.</source>
        <translation>--lang には「%2」ではなく、%1 のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>--skip-to-step takes a number from 1 to 7, not &apos;%1&apos;.</source>
        <translation>--skip-to-step には「%1」ではなく、1 から 7 の数字を指定してください。</translation>
    </message>
    <message>
        <source>Start an app on its GPU, as its shortcut does.</source>
        <translation>ショートカットと同じように、アプリをその GPU で起動します。</translation>
    </message>
</context>
<context>
    <name>tandem::Panel</name>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
</context>
<context>
    <name>tandem::PinChooser</name>
    <message>
        <source>&amp;Pin as chosen…</source>
        <translation>選択どおりに固定(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose a GPU for each model</source>
        <translation>モデルごとに GPU を選択</translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation>固定なし</translation>
    </message>
    <message>
        <source>Any GPU</source>
        <translation>任意の GPU</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>%1 is a model, %2 a GPU, and %3 says whether the one fits the other</extracomment>
        <translation>%1、%2: %3</translation>
    </message>
    <message>
        <source>Use the &amp;suggestion</source>
        <translation>推奨設定を使用(&amp;S)</translation>
    </message>
</context>
<context>
    <name>tandem::PreferencesButton</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
</context>
<context>
    <name>tandem::PreflightPage</name>
    <message>
        <source>This PC is ready.</source>
        <translation>この PC は準備ができています。</translation>
    </message>
    <message>
        <source>Tandem looks at Windows, the AMD driver and the free space. This step changes nothing.</source>
        <translation>Tandem が Windows、AMD ドライバー、空き容量を調べます。このステップでは何も変更しません。</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>%n 件のチェックに合格</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tandem::PrerequisiteBar</name>
    <message>
        <source>Install the Visual C++ runtime…</source>
        <translation>Visual C++ ランタイムをインストール…</translation>
    </message>
    <message>
        <source>Install the C++ build tools…</source>
        <translation>C++ ビルドツールをインストール…</translation>
    </message>
    <message>
        <source>Install Ollama…</source>
        <translation>Ollama をインストール…</translation>
    </message>
    <message>
        <source>Open AMD’s HIP SDK page</source>
        <translation>AMD の HIP SDK ページを開く</translation>
    </message>
    <message>
        <source>Windows’ own package manager fetches it from its maker. Rolling Tandem back does not remove it.</source>
        <translation>Windows 標準のパッケージマネージャーで提供元から取得します。ロールバックしても削除されません。</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>インストール(&amp;I)</translation>
    </message>
</context>
<context>
    <name>tandem::PreviewView</name>
    <message>
        <source>Windows will ask for an administrator’s permission. If you decline, nothing changes.</source>
        <translation>Windows が管理者の許可を求めます。拒否した場合は、何も変更されません。</translation>
    </message>
    <message>
        <source>Your settings, before and after</source>
        <translation>変更前と変更後の設定</translation>
    </message>
    <message>
        <source>What Tandem will do</source>
        <translation>Tandem が行うこと</translation>
    </message>
    <message>
        <source>Commands that a new terminal will find in another place</source>
        <translation>新しいターミナルで参照先が変わるコマンド</translation>
    </message>
    <message>
        <source>%1, before and after</source>
        <translation>%1 の変更前と変更後</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Cannot be undone</source>
        <translation>元に戻せません</translation>
    </message>
    <message>
        <source>Every change</source>
        <translation>すべての変更</translation>
    </message>
</context>
<context>
    <name>tandem::ProposalDialog</name>
    <message>
        <source>&amp;Try again</source>
        <translation>再試行(&amp;T)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>この PC を調べています…</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>必要な操作はありません。</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>まだ何も変更していません。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>途中で停止しました。</translation>
    </message>
    <message>
        <source>This needs your attention.</source>
        <translation>確認が必要な点があります。</translation>
    </message>
    <message>
        <source>Done, but read the warnings.</source>
        <translation>完了しましたが、警告を確認してください。</translation>
    </message>
    <message>
        <source>&amp;Keep things as they are</source>
        <translation>変更しない(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
</context>
<context>
    <name>tandem::ReadyPage</name>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>%1 answers on %2.</source>
        <translation>%1 は %2 で応答します。</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 は応答します。</translation>
    </message>
    <message>
        <source>&amp;Try the models</source>
        <translation>モデルを試す(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Try the model</source>
        <translation>モデルを試す(&amp;T)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1 を起動</translation>
    </message>
    <message>
        <source>It will run on %1.</source>
        <translation>%1 で動作します。</translation>
    </message>
    <message>
        <source>From now on, start it with “%1” in the Start menu.</source>
        <translation>今後は、スタート メニューの「%1」から起動してください。</translation>
    </message>
    <message>
        <source>&amp;Get ComfyUI</source>
        <translation>ComfyUI を入手(&amp;G)</translation>
    </message>
    <message>
        <source>Making images needs an app</source>
        <translation>画像の生成にはアプリが必要です</translation>
    </message>
    <message>
        <source>Download ComfyUI for AMD, and unpack it in your user folder. Leave Tandem open: it sets ComfyUI up as soon as it is there.</source>
        <translation>AMD 用の ComfyUI をダウンロードして、ユーザーフォルダーに展開してください。Tandem は開いたままにしてください。ComfyUI が見つかりしだい、セットアップします。</translation>
    </message>
    <message>
        <source>My app is in another folder…</source>
        <translation>アプリが別のフォルダーにある…</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>ターミナルを開く</translation>
    </message>
    <message>
        <source>Programs that you start in its terminal see only this GPU.</source>
        <translation>このターミナルから起動したプログラムには、この GPU だけが見えます。</translation>
    </message>
    <message>
        <source>If Windows cannot open the downloaded file, unpack it with the free program 7-Zip.</source>
        <translation>ダウンロードしたファイルを Windows で開けない場合は、無料の 7-Zip で展開してください。</translation>
    </message>
</context>
<context>
    <name>tandem::RecoveryDialog</name>
    <message>
        <source>Tandem was interrupted</source>
        <translation>Tandem の処理が中断されました</translation>
    </message>
    <message>
        <source>Tandem can complete what it was doing, or show you how it would put things back.</source>
        <translation>中断された処理は、最後まで実行することも、内容を確認してから元に戻すこともできます。</translation>
    </message>
    <message>
        <source>Decide &amp;later</source>
        <translation>後で決める(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>元に戻す(&amp;U)…</translation>
    </message>
    <message>
        <source>C&amp;omplete the run</source>
        <translation>最後まで実行(&amp;O)</translation>
    </message>
    <message>
        <source>Every change was recorded first, so nothing is lost.</source>
        <translation>すべての変更は事前に記録されているため、失われるものはありません。</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>残りの処理を実行しています…</translation>
    </message>
    <message>
        <source>The run is finished.</source>
        <translation>処理が完了しました。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>The run is still unfinished.</source>
        <translation>処理はまだ完了していません。</translation>
    </message>
</context>
<context>
    <name>tandem::RewirePage</name>
    <message>
        <source>&amp;Only me</source>
        <translation>自分のみ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;All users</source>
        <translation>すべてのユーザー(&amp;A)</translation>
    </message>
    <message>
        <source>Also clean up what rocm-dual-gpu-&amp;kit left</source>
        <translation>rocm-dual-gpu-kit が残した設定もクリーンアップする(&amp;K)</translation>
    </message>
    <message>
        <source>Who is this for?</source>
        <translation>対象のユーザー</translation>
    </message>
    <message>
        <source>Programs find ROCm through a few Windows settings. Roll back puts them back at any time.</source>
        <translation>プログラムは、Windows のいくつかの設定を参照して ROCm を見つけます。これらの設定は、[ロールバック] でいつでも元に戻せます。</translation>
    </message>
    <message>
        <source>Terminals that you open from now on use this ROCm.</source>
        <translation>今後開くターミナルは、この ROCm を使用します。</translation>
    </message>
    <message>
        <source>&amp;Make it the default</source>
        <translation>既定にする(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;All users (recommended)</source>
        <translation>すべてのユーザー (推奨)(&amp;A)</translation>
    </message>
    <message>
        <source>Make it the default an&amp;yway</source>
        <translation>それでも既定にする(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>tandem::ServerCard</name>
    <message>
        <source>Your model server</source>
        <translation>お使いのモデルサーバー</translation>
    </message>
    <message>
        <source>Start it again when I sign in</source>
        <translation>サインイン時に再び起動する</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>アドレスをコピー</translation>
    </message>
    <message>
        <source>Copy the key</source>
        <translation>キーをコピー</translation>
    </message>
    <message>
        <source>Stop serving…</source>
        <translation>提供を停止…</translation>
    </message>
    <message>
        <source>Start it again…</source>
        <translation>もう一度起動…</translation>
    </message>
</context>
<context>
    <name>tandem::SettingsPanel</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>How Tandem looks, and what it keeps on your disk.</source>
        <translation>Tandem の外観と、ディスクに保存している内容です。</translation>
    </message>
    <message>
        <source>As in Windows</source>
        <translation>Windows に合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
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
        <translation>新しい ROCm を探したり、以前のバージョンに戻したりします。</translation>
    </message>
</context>
<context>
    <name>tandem::Sidebar</name>
    <message>
        <source>&amp;Roll back…</source>
        <translation>ロールバック(&amp;R)…</translation>
    </message>
    <message>
        <source>Shows what Tandem changed, and offers to restore your settings.</source>
        <translation>Tandem が変更した内容を表示します。設定を復元することもできます。</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>ホーム(&amp;M)</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>セットアップ…</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>ログ(&amp;L)</translation>
    </message>
</context>
<context>
    <name>tandem::SimulatedBanner</name>
    <message>
        <source>This is a simulated PC. Nothing that you do here changes your real one.</source>
        <translation>これは模擬 PC です。ここでの操作によって実際の PC が変更されることはありません。</translation>
    </message>
</context>
<context>
    <name>tandem::StatusIcon</name>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>未実行</translation>
    </message>
</context>
<context>
    <name>tandem::StepButton</name>
    <message>
        <source>Step %1, %2: %3</source>
        <extracomment>%1 is a step&apos;s number, %2 its name, and %3 its state, such as Done</extracomment>
        <translation>ステップ %1、%2: %3</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Done earlier</source>
        <translation>実行済み</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題あり</translation>
    </message>
</context>
<context>
    <name>tandem::StepView</name>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Test again</source>
        <translation>再テスト(&amp;T)</translation>
    </message>
    <message>
        <source>Check a&amp;gain</source>
        <translation>再チェック(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>再試行(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>完了(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>途中で停止しました。</translation>
    </message>
    <message>
        <source>This PC is not ready yet. Tandem checks again every few seconds.</source>
        <translation>この PC はまだ準備ができていません。Tandem が数秒ごとに再チェックします。</translation>
    </message>
    <message>
        <source>This step needs your attention.</source>
        <translation>このステップには確認が必要な点があります。</translation>
    </message>
    <message>
        <source>This is the plan. Nothing in it has been done yet.</source>
        <translation>これは実行計画です。まだ何も実行していません。</translation>
    </message>
    <message>
        <source>Some checks have not run. Test again to complete them.</source>
        <translation>実行されていないチェックがあります。[再テスト] ですべて実行してください。</translation>
    </message>
    <message>
        <source>You can go on, but read the warnings first.</source>
        <translation>次へ進めますが、先に警告を確認してください。</translation>
    </message>
    <message>
        <source>This step is optional.</source>
        <translation>このステップは省略できます。</translation>
    </message>
    <message>
        <source>Links and spee&amp;ds…</source>
        <translation>リンクと速度(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>tandem::StoragePanel</name>
    <message>
        <source>Disk space</source>
        <translation>ディスク領域</translation>
    </message>
    <message>
        <source>The downloaded files let you install again without a connection. ROCm runs without them.</source>
        <translation>ダウンロードしたファイルがあれば、インターネットに接続せずに再インストールできます。これらがなくても ROCm は動作します。</translation>
    </message>
    <message>
        <source>&amp;Delete downloaded files…</source>
        <translation>ダウンロードしたファイルを削除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Uninstall ROCm…</source>
        <translation>ROCm をアンインストール(&amp;U)…</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合計: %1</translation>
    </message>
    <message>
        <source>Delete the downloaded files</source>
        <translation>ダウンロードしたファイルを削除します</translation>
    </message>
    <message>
        <source>ROCm stays installed. Installing it again will download them again.</source>
        <translation>ROCm はインストールされたままです。再インストールするときは、もう一度ダウンロードします。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Uninstall ROCm</source>
        <translation>ROCm のアンインストール</translation>
    </message>
    <message>
        <source>Tandem restores your settings, and deletes only what it made itself.</source>
        <translation>設定を復元し、Tandem が作成したものだけを削除します。</translation>
    </message>
    <message>
        <source>&amp;Uninstall</source>
        <translation>アンインストール(&amp;U)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Delete &amp;earlier versions…</source>
        <translation>旧バージョンを削除(&amp;E)…</translation>
    </message>
    <message>
        <source>Delete the earlier versions</source>
        <translation>旧バージョンの削除</translation>
    </message>
    <message>
        <source>What is installed stays. You can then no longer go back.</source>
        <translation>インストール済みのものは残ります。削除すると、旧バージョンには戻せなくなります。</translation>
    </message>
</context>
<context>
    <name>tandem::SummaryCard</name>
    <message>
        <source>What was done</source>
        <translation>実行した内容</translation>
    </message>
    <message>
        <source>The command for each GPU</source>
        <translation>各 GPU 用のコマンド</translation>
    </message>
    <message>
        <source>How to use each GPU</source>
        <translation>各 GPU の使い方</translation>
    </message>
    <message>
        <source>How to undo</source>
        <translation>元に戻す方法</translation>
    </message>
    <message>
        <source>Roll back restores your settings and removes the scripts. ROCm itself stays on your disk.</source>
        <translation>[ロールバック] を実行すると、設定が復元され、スクリプトが削除されます。ROCm 自体はディスクに残ります。</translation>
    </message>
    <message>
        <source>ROCm %1 is installed in %2.</source>
        <translation>ROCm %1 が %2 にインストールされています。</translation>
    </message>
    <message>
        <source>Your settings point to it, but the Rewire step has warnings.</source>
        <translation>設定はこの ROCm を指していますが、[参照先の変更] ステップに警告があります。</translation>
    </message>
    <message>
        <source>It is the default ROCm for you, in every new terminal.</source>
        <translation>現在のユーザーが新しく開くすべてのターミナルで、これが既定の ROCm になります。</translation>
    </message>
    <message>
        <source>It is the default ROCm for all users, in every new terminal.</source>
        <translation>すべてのユーザーが新しく開くターミナルで、これが既定の ROCm になります。</translation>
    </message>
    <message>
        <source>The activate-dgpu scripts are in %1.</source>
        <translation>activate-dgpu スクリプトは %1 にあります。</translation>
    </message>
    <message>
        <source>Ollama may use every chosen GPU, and keep two models loaded.</source>
        <translation>Ollama は選択したすべての GPU を使用し、2 つのモデルを読み込んでおくことができます。</translation>
    </message>
    <message>
        <source>A script can name the GPU by its address instead. tandem-cli is in %1.</source>
        <translation>スクリプトでは、代わりに GPU をアドレスで指定できます。tandem-cli は %1 にあります。</translation>
    </message>
    <message>
        <source>%1 is still the default ROCm, so that the apps that use it keep working.</source>
        <translation>既定の ROCm は %1 のままなので、これを使うアプリは引き続き動きます。</translation>
    </message>
    <message>
        <source>Your settings are as they were, so that %1 keeps working.</source>
        <translation>%1 が引き続き動作するように、設定は元のままです。</translation>
    </message>
    <message>
        <source>Choose “Open a terminal” on its card, and start your program there.</source>
        <translation>その GPU の欄で [ターミナルを開く] を選び、そこでプログラムを起動してください。</translation>
    </message>
</context>
<context>
    <name>tandem::TopologyDialog</name>
    <message>
        <source>How your GPUs are joined, and what those links carry.</source>
        <translation>GPU の接続状態と、各リンクの転送速度を表示します。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>この PC を調べています…</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>途中で停止しました。</translation>
    </message>
    <message>
        <source>Something here needs your attention.</source>
        <translation>確認が必要な点があります。</translation>
    </message>
    <message>
        <source>Measuring takes some seconds for each pair. Close other GPU programs first.</source>
        <translation>測定には、GPU の組み合わせごとに数秒かかります。GPU を使うほかのプログラムは、先に終了してください。</translation>
    </message>
    <message>
        <source>Every route delivered the right bytes.</source>
        <translation>すべての経路でデータが正しく届きました。</translation>
    </message>
    <message>
        <source>&amp;Measure again</source>
        <translation>再測定(&amp;M)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>スプレッドシート (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export the topology</source>
        <translation>トポロジのエクスポート</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>Links and speeds</source>
        <translation>リンクと速度</translation>
    </message>
    <message>
        <source>&amp;Measure the speeds</source>
        <translation>速度を測定(&amp;M)</translation>
    </message>
</context>
<context>
    <name>tandem::TryBox</name>
    <message>
        <source>Say hello in one sentence.</source>
        <translation>一文であいさつしてください。</translation>
    </message>
    <message>
        <source>Your message to %1</source>
        <translation>%1 へのメッセージ</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>質問する</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>応答を待っています…</translation>
    </message>
</context>
<context>
    <name>tandem::UndoDialog</name>
    <message>
        <source>Tandem takes back its own changes only. What you or other programs changed since then stays.</source>
        <translation>Tandem が行った変更だけを元に戻します。その後にご自身やほかのプログラムが行った変更は残ります。</translation>
    </message>
    <message>
        <source>&amp;Restore my settings</source>
        <translation>設定を復元(&amp;R)</translation>
    </message>
    <message>
        <source>Undo everything</source>
        <translation>すべて元に戻す</translation>
    </message>
    <message>
        <source>Undo one step</source>
        <translation>1 つのステップを元に戻す</translation>
    </message>
    <message>
        <source>Undo the unfinished run</source>
        <translation>未完了の処理を元に戻す</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>ロールバック</translation>
    </message>
    <message>
        <source>Done. Programs that you start from now on see the difference.</source>
        <translation>完了しました。これから起動するプログラムに反映されます。</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>この PC を調べています…</translation>
    </message>
    <message>
        <source>Also take back the repair of %1</source>
        <translation>%1 の修復も元に戻す</translation>
    </message>
</context>
<context>
    <name>tandem::UpdatesPanel</name>
    <message>
        <source>No ROCm</source>
        <translation>ROCm なし</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Every update is tested on your GPUs, and can be taken back.</source>
        <translation>更新は毎回お使いの GPU でテストされ、取り消すこともできます。</translation>
    </message>
    <message>
        <source>Look for a newer release once a &amp;day</source>
        <translation>新しいリリースを 1 日 1 回確認する(&amp;D)</translation>
    </message>
    <message>
        <source>Go &amp;back…</source>
        <translation>旧バージョンに戻す(&amp;B)…</translation>
    </message>
    <message>
        <source>Look for an &amp;update…</source>
        <translation>更新を確認(&amp;U)…</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>この PC を調べています…</translation>
    </message>
    <message>
        <source>Installed: %1</source>
        <extracomment>%1 is such as &quot;ROCm 10.2.0, PyTorch 2.15.0&quot;</extracomment>
        <translation>インストール済み: %1</translation>
    </message>
    <message>
        <source>You can go back to: %1</source>
        <translation>戻せるバージョン: %1</translation>
    </message>
    <message>
        <source>No earlier version is set aside.</source>
        <translation>保管中の旧バージョンはありません。</translation>
    </message>
    <message>
        <source>&amp;Update…</source>
        <translation>更新(&amp;U)…</translation>
    </message>
    <message>
        <source>Last looked for a newer release: %1</source>
        <translation>新しいリリースの最終確認: %1</translation>
    </message>
    <message>
        <source>You will see what an update changes before it happens.</source>
        <translation>更新で何が変わるかは、実行前に確認できます。</translation>
    </message>
</context>
<context>
    <name>tandem::ValidatePage</name>
    <message>
        <source>Set-up is complete</source>
        <translation>セットアップが完了しました</translation>
    </message>
    <message>
        <source>Every chosen GPU works.</source>
        <translation>選択したすべての GPU が正常に動作します。</translation>
    </message>
    <message>
        <source>Your GPUs</source>
        <translation>お使いの GPU</translation>
    </message>
    <message>
        <source>Each GPU runs real calculations, and Tandem checks every result.</source>
        <translation>各 GPU で実際に計算を行い、Tandem がすべての結果を確認します。</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button beside a GPU that was set up and is not attached</extracomment>
        <translation>登録を解除</translation>
    </message>
    <message>
        <source>Next time, Tandem opens on this page, and tests your GPUs again.</source>
        <translation>次回から、Tandem はこのページで開き、GPU をもう一度テストします。</translation>
    </message>
    <message>
        <source>Tandem sends data to each GPU, and checks that it comes back right.</source>
        <translation>Tandem は各 GPU にデータを送り、正しく戻ってくるかを確かめます。</translation>
    </message>
    <message>
        <source>Every chosen GPU responds.</source>
        <translation>選択したすべての GPU が応答しています。</translation>
    </message>
</context>
<context>
    <name>tandem::VariableView</name>
    <message>
        <source>%1, before and after</source>
        <translation>%1 の変更前と変更後</translation>
    </message>
    <message>
        <source>Show every entry</source>
        <translation>すべての項目を表示</translation>
    </message>
    <message>
        <source>for you</source>
        <translation>自分のみ</translation>
    </message>
    <message>
        <source>for all users</source>
        <translation>すべてのユーザー</translation>
    </message>
    <message numerus="yes">
        <source>%n entries stay as they are.</source>
        <translation>
            <numerusform>ほかの %n 個の項目はそのままです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tandem::WelcomePage</name>
    <message>
        <source>Looking for your GPUs…</source>
        <translation>GPU を探しています…</translation>
    </message>
    <message>
        <source>C&amp;hat with models</source>
        <translation>モデルとチャット(&amp;H)</translation>
    </message>
    <message>
        <source>Talk to language models on your own PC, with Ollama.</source>
        <translation>Ollama を使って、自分の PC で言語モデルと会話します。</translation>
    </message>
    <message>
        <source>Make &amp;images</source>
        <translation>画像を生成(&amp;I)</translation>
    </message>
    <message>
        <source>Run ComfyUI or another image app on your best GPU.</source>
        <translation>ComfyUI などの画像アプリを、最も高性能な GPU で実行します。</translation>
    </message>
    <message>
        <source>D&amp;evelop</source>
        <translation>開発(&amp;E)</translation>
    </message>
    <message>
        <source>Write your own GPU programs, with PyTorch or AMD’s compiler.</source>
        <translation>PyTorch や AMD のコンパイラで、自分の GPU プログラムを作ります。</translation>
    </message>
    <message>
        <source>Your GPUs</source>
        <translation>お使いの GPU</translation>
    </message>
    <message>
        <source>What do you want to do with them?</source>
        <translation>GPU で何をしたいですか?</translation>
    </message>
</context>
<context>
    <name>tandem::Wizard</name>
    <message>
        <source>Looking at this PC…</source>
        <translation>この PC を調べています…</translation>
    </message>
    <message>
        <source>Saving your choices…</source>
        <translation>選択内容を保存しています…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
</context>
</TS>
