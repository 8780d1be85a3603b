<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>Apps</name>
    <message>
        <source>Checking %1 on %2</source>
        <translation>%2에서 %1 검사 중</translation>
    </message>
    <message>
        <source>Looking for your apps</source>
        <translation>앱을 찾는 중</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>Remove your variable %1</source>
        <translation>사용자 변수 %1 제거</translation>
    </message>
    <message>
        <source>Remove %1 for all users</source>
        <translation>모든 사용자의 %1 변수 제거</translation>
    </message>
    <message>
        <source>Edit your Path</source>
        <translation>사용자 Path 편집</translation>
    </message>
    <message>
        <source>Edit the Path of all users</source>
        <translation>모든 사용자의 Path 편집</translation>
    </message>
    <message>
        <source>Set your %1 to %2</source>
        <translation>사용자 변수 %1 값을 %2(으)로 설정</translation>
    </message>
    <message>
        <source>Set %1 for all users to %2</source>
        <translation>모든 사용자의 %1 값을 %2(으)로 설정</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 파일 작성</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>Create the folder %1</source>
        <translation>%1 폴더 만들기</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 잠금 해제</translation>
    </message>
    <message>
        <source>Lock %1. Changing ROCm will then need an administrator, until Roll back unlocks it</source>
        <translation>%1 잠금. [롤백]으로 잠금을 해제할 때까지 ROCm을 변경하려면 관리자 권한이 필요합니다</translation>
    </message>
    <message>
        <source>Save Tandem&apos;s notes and scripts</source>
        <translation>Tandem의 기록과 스크립트 저장</translation>
    </message>
    <message>
        <source>Remove some of Tandem&apos;s notes and scripts</source>
        <translation>Tandem의 기록과 스크립트 일부 제거</translation>
    </message>
    <message>
        <source>Change a few Windows settings, for you only</source>
        <translation>Windows 설정 몇 가지 변경(현재 사용자만)</translation>
    </message>
    <message>
        <source>Change a few Windows settings, for all users</source>
        <translation>Windows 설정 몇 가지 변경(모든 사용자)</translation>
    </message>
    <message>
        <source>Put your Windows settings back as they were</source>
        <translation>Windows 설정을 원래대로 복원</translation>
    </message>
    <message>
        <source>Take back the notes and scripts that Tandem saved</source>
        <translation>Tandem이 저장한 기록과 스크립트 되돌리기</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Runtime</source>
        <translation>런타임</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>아키텍처</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>커널</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Memory speed</source>
        <translation>메모리 속도</translation>
    </message>
    <message>
        <source>FP32 speed</source>
        <translation>FP32 속도</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>동시 실행</translation>
    </message>
    <message>
        <source>Between GPUs</source>
        <translation>GPU 간 전송</translation>
    </message>
    <message>
        <source>ROCm’s version</source>
        <translation>ROCm 버전</translation>
    </message>
    <message>
        <source>ROCm’s targets</source>
        <translation>ROCm 대상</translation>
    </message>
    <message>
        <source>ROCm’s own tests</source>
        <translation>ROCm 자체 테스트</translation>
    </message>
    <message>
        <source>SDK’s version</source>
        <translation>SDK 버전</translation>
    </message>
    <message>
        <source>SDK’s folder</source>
        <translation>SDK 폴더</translation>
    </message>
    <message>
        <source>HIP program</source>
        <translation>HIP 프로그램</translation>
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
        <translation>&quot;%1&quot; 옵션은 없습니다.</translation>
    </message>
    <message>
        <source>%1 does not take &quot;%2&quot;.</source>
        <translation>%1 명령에는 &quot;%2&quot; 인수를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 must be followed by: %2</source>
        <translation>%1 뒤에는 다음이 와야 합니다: %2</translation>
    </message>
    <message>
        <source>The options could not be read.</source>
        <translation>옵션을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 명령에는 --%2 옵션을 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 옵션에는 &quot;%3&quot; 대신 %2 값을 지정해야 합니다.</translation>
    </message>
    <message>
        <source>%1 needs --gpu.</source>
        <translation>%1 명령에는 --gpu가 필요합니다.</translation>
    </message>
    <message>
        <source>recover needs either --finish or --undo.</source>
        <translation>recover에는 --finish와 --undo 중 하나가 필요합니다.</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 옵션과 --%2 옵션은 함께 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>There is no check &quot;%1&quot;. The checks are: %2.</source>
        <translation>&quot;%1&quot; 검사는 없습니다. 사용할 수 있는 검사: %2.</translation>
    </message>
    <message>
        <source>--entry takes a number from the history.</source>
        <translation>--entry에는 변경 내역의 번호를 지정해야 합니다.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 명령은 없습니다.</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>명령을 지정하지 않았습니다.</translation>
    </message>
    <message>
        <source>Go ahead?</source>
        <translation>계속하시겠습니까?</translation>
    </message>
    <message>
        <source>Finish it (f), or undo it (u)?</source>
        <extracomment>f and u are the keys to press, and stay as they are</extracomment>
        <translation>작업을 이어서 완료하시겠습니까(f), 되돌리시겠습니까(u)?</translation>
    </message>
    <message>
        <source>Paste the text. Then, on a new line, press %1.</source>
        <extracomment>%1 names keys, such as Ctrl+D</extracomment>
        <translation>텍스트를 붙여넣은 다음 새 줄에서 %1 키를 누르세요.</translation>
    </message>
    <message>
        <source>There is no finding &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 검사 결과는 없습니다.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences: the doctor&apos;s verdict, and its cause</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>다음 조치: %1</translation>
    </message>
    <message>
        <source>Tandem can do that: tandem-cli diagnose --fix %1</source>
        <translation>Tandem이 대신 할 수 있습니다: tandem-cli diagnose --fix %1</translation>
    </message>
    <message>
        <source>To have Tandem mend it: tandem-cli diagnose --fix %1</source>
        <translation>Tandem으로 해결하려면: tandem-cli diagnose --fix %1</translation>
    </message>
    <message>
        <source>build needs a source file, and another file for the program.</source>
        <translation>build에는 소스 파일과, 프로그램을 저장할 별도의 파일이 필요합니다.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>Tandem makes every AMD GPU in this PC work for ROCm, proves it, and can undo it.</source>
        <translation>Tandem은 이 PC의 모든 AMD GPU에서 ROCm이 작동하도록 설정하고 검증하며, 원래대로 되돌릴 수도 있습니다.</translation>
    </message>
    <message>
        <source>Usage</source>
        <extracomment>A heading in the help, above the form of a command line</extracomment>
        <translation>사용법</translation>
    </message>
    <message>
        <source>Options of every command</source>
        <translation>모든 명령의 공통 옵션</translation>
    </message>
    <message>
        <source>See one command&apos;s options and examples</source>
        <translation>명령 하나의 옵션과 예제 보기</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>종료 코드</translation>
    </message>
    <message>
        <source>Actions</source>
        <extracomment>A heading in the help, above the words that may follow a command</extracomment>
        <translation>동작</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli --help&quot; to see the options that every command takes.</source>
        <translation>모든 명령의 공통 옵션을 보려면 &quot;tandem-cli --help&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>To give any other venv this PyTorch yourself:</source>
        <translation>다른 venv에 이 PyTorch를 직접 설치하려면:</translation>
    </message>
    <message>
        <source>get takes one of %1, not &quot;%2&quot;.</source>
        <translation>get에는 &quot;%2&quot; 대신 %1 중 하나를 지정해야 합니다.</translation>
    </message>
    <message>
        <source>This sandbox simulates Ollama, so the server that its OLLAMA_HOST names is not contacted. To reach a real one on this PC, put %1 in the sandbox&apos;s pc.json.</source>
        <translation>이 샌드박스는 Ollama를 시뮬레이션하므로 OLLAMA_HOST에 지정된 서버에 연결하지 않습니다. 이 PC의 실제 서버에 연결하려면 샌드박스의 pc.json에 %1 항목을 넣으세요.</translation>
    </message>
    <message>
        <source>Ollama may unload these to make room: %1</source>
        <translation>Ollama가 공간을 확보하려고 다음 모델을 언로드할 수 있습니다: %1</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(설정 안 됨)</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(비어 있음)</translation>
    </message>
    <message>
        <source>This is a simulated PC. No real GPU or setting is involved.</source>
        <translation>시뮬레이션 PC입니다. 실제 GPU나 설정은 사용하지 않습니다.</translation>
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
        <translation>변경 전:</translation>
    </message>
    <message>
        <source>after:</source>
        <extracomment>The label of a variable&apos;s value after a change</extracomment>
        <translation>변경 후:</translation>
    </message>
    <message>
        <source>Tandem will:</source>
        <extracomment>Above a list of changes, each a line of its own</extracomment>
        <translation>Tandem이 수행할 작업:</translation>
    </message>
    <message>
        <source>In a new shell, these commands will change:</source>
        <translation>새 셸에서는 다음 명령이 바뀝니다:</translation>
    </message>
    <message>
        <source>(not found)</source>
        <translation>(찾을 수 없음)</translation>
    </message>
    <message>
        <source>Windows will ask for administrator rights.</source>
        <translation>Windows에서 관리자 권한을 요청합니다.</translation>
    </message>
    <message>
        <source>Tandem has changed nothing on this PC.</source>
        <translation>Tandem은 이 PC에서 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>(cut off)</source>
        <translation>(중단됨)</translation>
    </message>
    <message>
        <source>(undone)</source>
        <translation>(되돌림)</translation>
    </message>
    <message>
        <source>(in force)</source>
        <translation>(적용됨)</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>취소 중</translation>
    </message>
    <message>
        <source>Step %1 of 6: %2</source>
        <translation>%1/6단계: %2</translation>
    </message>
    <message>
        <source>Done. To take Tandem&apos;s changes back, run &quot;tandem-cli rollback&quot;.</source>
        <translation>완료되었습니다. Tandem의 변경 내용을 되돌리려면 &quot;tandem-cli rollback&quot;을 실행하세요.</translation>
    </message>
    <message>
        <source>Do not ask before changing anything</source>
        <translation>변경하기 전에 묻지 않음</translation>
    </message>
    <message>
        <source>Print the plan and change nothing</source>
        <translation>계획만 출력하고 아무것도 변경하지 않음</translation>
    </message>
    <message>
        <source>Start at this step</source>
        <translation>이 단계부터 시작</translation>
    </message>
    <message>
        <source>Run only the last step</source>
        <translation>마지막 단계만 실행</translation>
    </message>
    <message>
        <source>Use exactly these GPUs (remembered)</source>
        <translation>지정한 GPU만 사용(기억됨)</translation>
    </message>
    <message>
        <source>Install from this index or folder, or one of: %1</source>
        <translation>이 인덱스나 폴더 또는 다음 중 하나에서 설치: %1</translation>
    </message>
    <message>
        <source>Install this version of ROCm, or &quot;newest&quot;</source>
        <translation>이 버전의 ROCm 설치(최신 버전은 &quot;newest&quot;)</translation>
    </message>
    <message>
        <source>Install PyTorch too</source>
        <translation>PyTorch도 설치</translation>
    </message>
    <message>
        <source>Install PyTorch and triton-windows too</source>
        <translation>PyTorch와 triton-windows도 설치</translation>
    </message>
    <message>
        <source>Use this Python for the venv</source>
        <translation>venv에 이 Python 사용</translation>
    </message>
    <message>
        <source>Rewire for you (the default), or for all users</source>
        <translation>현재 사용자(기본값) 또는 모든 사용자에 대해 경로 전환</translation>
    </message>
    <message>
        <source>Leave rocm-dual-gpu-kit&apos;s variables as they are</source>
        <translation>rocm-dual-gpu-kit의 변수를 그대로 두기</translation>
    </message>
    <message>
        <source>Write the scripts here (remembered; at first the install folder)</source>
        <translation>스크립트를 저장할 위치(기억됨, 처음에는 설치 폴더)</translation>
    </message>
    <message>
        <source>Undo only this entry of the history, and any that built on it</source>
        <translation>변경 내역 중 이 항목과 이를 바탕으로 한 항목만 되돌리기</translation>
    </message>
    <message>
        <source>Undo the clean-up after rocm-dual-gpu-kit too</source>
        <translation>rocm-dual-gpu-kit 정리 작업도 되돌리기</translation>
    </message>
    <message>
        <source>Carry the run to its end</source>
        <translation>작업을 끝까지 진행</translation>
    </message>
    <message>
        <source>Take the run back</source>
        <translation>작업 되돌리기</translation>
    </message>
    <message>
        <source>Run only these: %1</source>
        <translation>지정한 검사만 실행: %1</translation>
    </message>
    <message>
        <source>Also measure every link</source>
        <translation>모든 링크도 측정</translation>
    </message>
    <message>
        <source>Save the result as .html, .csv or .json</source>
        <translation>결과를 .html, .csv 또는 .json으로 저장</translation>
    </message>
    <message>
        <source>Mend the finding that has this id, and check again</source>
        <translation>이 ID의 검사 결과에 나온 문제를 해결하고 다시 검사</translation>
    </message>
    <message>
        <source>Build the program, and do not run it</source>
        <translation>프로그램을 빌드만 하고 실행하지 않음</translation>
    </message>
    <message>
        <source>Refuse an iGPU</source>
        <translation>iGPU이면 거부</translation>
    </message>
    <message>
        <source>Refuse a GPU whose ROCm is not the one in DIR</source>
        <translation>DIR의 ROCm을 사용하지 않는 GPU이면 거부</translation>
    </message>
    <message>
        <source>A JSON file, a saved report, or one of: %1</source>
        <translation>JSON 파일, 저장된 보고서 또는 다음 중 하나: %1</translation>
    </message>
    <message>
        <source>Also check this package index</source>
        <translation>이 패키지 인덱스도 검사</translation>
    </message>
    <message>
        <source>Save the report as .md or .json</source>
        <translation>보고서를 .md 또는 .json으로 저장</translation>
    </message>
    <message>
        <source>Give the built program this name</source>
        <translation>빌드한 프로그램에 이 이름 지정</translation>
    </message>
    <message>
        <source>Work on the simulated PC in DIR, not on this one</source>
        <translation>이 PC 대신 DIR의 시뮬레이션 PC에서 작업</translation>
    </message>
    <message>
        <source>Print one JSON object; progress goes to standard error</source>
        <translation>JSON 개체 하나를 출력(진행 상황은 표준 오류로 출력)</translation>
    </message>
    <message>
        <source>Use this language for this run</source>
        <translation>이번 실행에 이 언어 사용</translation>
    </message>
    <message>
        <source>The install folder (remembered; at first C:\rocm-sdk)</source>
        <translation>설치 폴더(기억됨, 처음에는 C:\rocm-sdk)</translation>
    </message>
    <message>
        <source>Overrule the recommended layout (remembered)</source>
        <translation>권장 구성 대신 사용할 구성(기억됨)</translation>
    </message>
    <message>
        <source>Show the help</source>
        <translation>도움말 표시</translation>
    </message>
    <message>
        <source>Show Tandem&apos;s version</source>
        <translation>Tandem 버전 표시</translation>
    </message>
    <message>
        <source>See the plan, and change nothing</source>
        <translation>아무것도 변경하지 않고 계획 보기</translation>
    </message>
    <message>
        <source>Set up with PyTorch, without questions</source>
        <translation>묻지 않고 PyTorch를 포함하여 설정</translation>
    </message>
    <message>
        <source>1. Check that this PC is ready</source>
        <translation>1. 이 PC가 준비되었는지 점검</translation>
    </message>
    <message>
        <source>Check Windows, the driver, Python and the free space</source>
        <translation>Windows, 드라이버, Python, 여유 공간 검사</translation>
    </message>
    <message>
        <source>Check for another install folder</source>
        <translation>다른 설치 폴더를 기준으로 검사</translation>
    </message>
    <message>
        <source>2. Find the GPUs and recommend a layout</source>
        <translation>2. GPU를 찾고 구성 추천</translation>
    </message>
    <message>
        <source>List this PC&apos;s GPUs</source>
        <translation>이 PC의 GPU 나열</translation>
    </message>
    <message>
        <source>Read the GPUs from a tool&apos;s saved output</source>
        <translation>저장된 도구 출력에서 GPU 읽기</translation>
    </message>
    <message>
        <source>3. Install ROCm, and PyTorch if asked, in a venv</source>
        <translation>3. venv에 ROCm 설치(요청 시 PyTorch 포함)</translation>
    </message>
    <message>
        <source>Install ROCm and PyTorch</source>
        <translation>ROCm 및 PyTorch 설치</translation>
    </message>
    <message>
        <source>Move to the newest ROCm</source>
        <translation>최신 ROCm으로 전환</translation>
    </message>
    <message>
        <source>Give another app a PyTorch for these GPUs</source>
        <translation>다른 앱에 이 GPU용 PyTorch 설치</translation>
    </message>
    <message>
        <source>4. Make the venv the ROCm of new shells</source>
        <translation>4. 새 셸이 venv의 ROCm을 사용하도록 설정</translation>
    </message>
    <message>
        <source>See each variable before and after, and change nothing</source>
        <translation>아무것도 변경하지 않고 각 변수의 변경 전후 값 보기</translation>
    </message>
    <message>
        <source>Rewire for all users, with administrator rights</source>
        <translation>관리자 권한으로 모든 사용자의 경로 전환</translation>
    </message>
    <message>
        <source>5. Write activate-dgpu and deactivate-dgpu</source>
        <translation>5. activate-dgpu 및 deactivate-dgpu 만들기</translation>
    </message>
    <message>
        <source>Write the scripts that switch a shell to the dGPU and back</source>
        <translation>셸을 dGPU로 전환하고 되돌리는 스크립트 만들기</translation>
    </message>
    <message>
        <source>Write them in another folder</source>
        <translation>다른 폴더에 스크립트 만들기</translation>
    </message>
    <message>
        <source>6. Prove that each GPU computes right, and measure its speed</source>
        <translation>6. 각 GPU가 올바르게 계산하는지 검증하고 속도 측정</translation>
    </message>
    <message>
        <source>Run every check on every GPU</source>
        <translation>모든 GPU에서 모든 검사 실행</translation>
    </message>
    <message>
        <source>Run one check on one GPU</source>
        <translation>GPU 하나에서 검사 하나 실행</translation>
    </message>
    <message>
        <source>Run a Python script on the dGPU</source>
        <translation>dGPU에서 Python 스크립트 실행</translation>
    </message>
    <message>
        <source>Build a HIP file for one GPU, and run it there</source>
        <translation>HIP 파일을 한 GPU용으로 빌드하고 그 GPU에서 실행</translation>
    </message>
    <message>
        <source>Build a program, and run it on the dGPU</source>
        <translation>프로그램을 빌드하고 dGPU에서 실행</translation>
    </message>
    <message>
        <source>Only build it, for the iGPU</source>
        <translation>iGPU용으로 빌드만 하기</translation>
    </message>
    <message>
        <source>Print a GPU&apos;s HIP index as it is now</source>
        <translation>GPU의 현재 HIP 인덱스 출력</translation>
    </message>
    <message>
        <source>Print the number to put in HIP_VISIBLE_DEVICES</source>
        <translation>HIP_VISIBLE_DEVICES에 넣을 번호 출력</translation>
    </message>
    <message>
        <source>Show how the GPUs are joined</source>
        <translation>GPU 연결 구조 표시</translation>
    </message>
    <message>
        <source>See which GPUs can reach each other</source>
        <translation>서로 액세스할 수 있는 GPU 보기</translation>
    </message>
    <message>
        <source>Measure the links, and save a web page</source>
        <translation>링크를 측정하고 웹 페이지로 저장</translation>
    </message>
    <message>
        <source>Run one Ollama model on each GPU</source>
        <translation>GPU마다 Ollama 모델 하나씩 실행</translation>
    </message>
    <message>
        <source>Keep a model on the iGPU</source>
        <translation>모델을 iGPU에 고정</translation>
    </message>
    <message>
        <source>Show Ollama&apos;s state and its models</source>
        <translation>Ollama의 상태와 모델 표시</translation>
    </message>
    <message>
        <source>Let Ollama use every GPU</source>
        <translation>Ollama가 모든 GPU를 사용하도록 허용</translation>
    </message>
    <message>
        <source>Put Ollama&apos;s settings back</source>
        <translation>Ollama 설정 되돌리기</translation>
    </message>
    <message>
        <source>Keep a model on the GPU that --gpu names</source>
        <translation>--gpu로 지정한 GPU에 모델 고정</translation>
    </message>
    <message>
        <source>Let Ollama choose the model&apos;s GPU again</source>
        <translation>Ollama가 모델의 GPU를 다시 선택하도록 허용</translation>
    </message>
    <message>
        <source>Prove that each GPU runs a model</source>
        <translation>각 GPU에서 모델이 실행되는지 확인</translation>
    </message>
    <message>
        <source>Start Ollama</source>
        <translation>Ollama 시작</translation>
    </message>
    <message>
        <source>Name the cause of a trouble, and the next step</source>
        <translation>문제의 원인과 다음 조치 안내</translation>
    </message>
    <message>
        <source>Look for a cause, and change nothing</source>
        <translation>아무것도 변경하지 않고 원인 찾기</translation>
    </message>
    <message>
        <source>Mend a trouble that was found</source>
        <translation>발견된 문제 해결</translation>
    </message>
    <message>
        <source>Name the causes that a log or an error proves; - is standard input</source>
        <translation>로그나 오류에서 확인되는 원인 안내(-는 표준 입력)</translation>
    </message>
    <message>
        <source>Explain a saved log</source>
        <translation>저장된 로그 분석</translation>
    </message>
    <message>
        <source>Explain text that you paste or pipe in</source>
        <translation>붙여넣거나 파이프로 전달한 텍스트 분석</translation>
    </message>
    <message>
        <source>Describe this PC for a bug report, without personal data</source>
        <translation>버그 보고용으로 이 PC의 정보 정리(개인 정보 제외)</translation>
    </message>
    <message>
        <source>Print Markdown to paste into a bug report</source>
        <translation>버그 보고서에 붙여넣을 Markdown 출력</translation>
    </message>
    <message>
        <source>Save a report from which a sandbox can be made</source>
        <translation>샌드박스를 만들 수 있는 보고서 저장</translation>
    </message>
    <message>
        <source>Install with winget: %1</source>
        <translation>winget으로 설치: %1</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Visual C++ Redistributable</source>
        <translation>Microsoft Visual C++ 재배포 가능 패키지 설치</translation>
    </message>
    <message>
        <source>Make a simulated PC to try all this on</source>
        <translation>이 모든 기능을 사용해 볼 시뮬레이션 PC 만들기</translation>
    </message>
    <message>
        <source>Make a simulated PC with two dGPUs</source>
        <translation>dGPU가 두 개인 시뮬레이션 PC 만들기</translation>
    </message>
    <message>
        <source>Set up that simulated PC</source>
        <translation>그 시뮬레이션 PC 설정</translation>
    </message>
    <message>
        <source>List every change that Tandem made</source>
        <translation>Tandem의 모든 변경 내역 표시</translation>
    </message>
    <message>
        <source>See each change, with its number</source>
        <translation>각 변경 사항을 번호와 함께 보기</translation>
    </message>
    <message>
        <source>Take back Tandem&apos;s changes; the venv is kept</source>
        <translation>Tandem의 변경 내용 되돌리기(venv는 유지)</translation>
    </message>
    <message>
        <source>Restore your settings</source>
        <translation>내 설정 복원</translation>
    </message>
    <message>
        <source>Undo entry 3 of the history</source>
        <translation>변경 내역의 3번 항목 되돌리기</translation>
    </message>
    <message>
        <source>Deal with a run that was cut off</source>
        <translation>중단된 작업 처리</translation>
    </message>
    <message>
        <source>Show what takes up disk space</source>
        <translation>디스크 공간을 차지하는 항목 표시</translation>
    </message>
    <message>
        <source>See each folder, with its size</source>
        <translation>각 폴더를 크기와 함께 보기</translation>
    </message>
    <message>
        <source>Delete the downloaded files</source>
        <translation>다운로드한 파일 삭제</translation>
    </message>
    <message>
        <source>Free the space, without a question</source>
        <translation>묻지 않고 공간 확보</translation>
    </message>
    <message>
        <source>Roll back, and delete what Tandem installed</source>
        <translation>롤백하고 Tandem이 설치한 항목 삭제</translation>
    </message>
    <message>
        <source>Remove it all, after a question</source>
        <translation>물어본 후 모두 제거</translation>
    </message>
    <message>
        <source>Setting up</source>
        <extracomment>Headings in the list of commands</extracomment>
        <translation>설정</translation>
    </message>
    <message>
        <source>Using the GPUs</source>
        <translation>GPU 사용</translation>
    </message>
    <message>
        <source>Finding trouble</source>
        <translation>문제 찾기</translation>
    </message>
    <message>
        <source>Undoing and cleaning up</source>
        <translation>되돌리기 및 정리</translation>
    </message>
    <message>
        <source>Done, or healthy</source>
        <translation>완료 또는 정상</translation>
    </message>
    <message>
        <source>A check or step failed</source>
        <translation>검사 또는 단계 실패</translation>
    </message>
    <message>
        <source>Bad usage or unreadable input</source>
        <translation>잘못된 사용법 또는 읽을 수 없는 입력</translation>
    </message>
    <message>
        <source>Cancelled or declined</source>
        <translation>취소 또는 거부됨</translation>
    </message>
    <message>
        <source>Rewire even where that displaces an older HIP SDK</source>
        <translation>이전 HIP SDK를 대체하게 되더라도 경로를 전환합니다</translation>
    </message>
    <message>
        <source>Stop expecting the GPUs that were set up and are not attached</source>
        <translation>설정했지만 연결되어 있지 않은 GPU의 등록을 해제합니다</translation>
    </message>
    <message>
        <source>Do not ask before replacing a file</source>
        <translation>파일을 바꾸기 전에 묻지 않습니다</translation>
    </message>
    <message>
        <source>Start the GPUs&apos; own servers, as at sign-in</source>
        <translation>로그인할 때처럼 각 GPU의 전용 서버를 시작합니다</translation>
    </message>
    <message>
        <source>Start the GPUs&apos; own servers again when you sign in (remembered; at first yes)</source>
        <translation>로그인할 때 각 GPU의 전용 서버를 다시 시작합니다(기억됨, 처음에는 yes)</translation>
    </message>
    <message>
        <source>(stopped before the end)</source>
        <translation>(끝나기 전에 중지됨)</translation>
    </message>
    <message>
        <source>(done; rollback leaves it)</source>
        <translation>(완료, 롤백해도 유지됨)</translation>
    </message>
    <message>
        <source>%1 (cannot be undone)</source>
        <extracomment>%1 is a line of a plan, such as &quot;Delete C:<byte value="x0"/>&quot;</extracomment>
        <translation>%1(되돌릴 수 없음)</translation>
    </message>
    <message>
        <source>(done; the earlier packages are set aside)</source>
        <translation>(완료, 이전 패키지 보관 중)</translation>
    </message>
    <message>
        <source>(done; the earlier packages can no longer be restored)</source>
        <translation>(완료, 이전 패키지는 더 이상 복원할 수 없음)</translation>
    </message>
    <message>
        <source>Delete the earlier versions that are set aside</source>
        <translation>보관 중인 이전 버전 삭제</translation>
    </message>
    <message>
        <source>(not installed)</source>
        <translation>(설치 안 됨)</translation>
    </message>
    <message>
        <source>Set aside: ROCm %1, PyTorch %2</source>
        <translation>보관 중: ROCm %1, PyTorch %2</translation>
    </message>
    <message>
        <source>Move to a newer ROCm, and go back if it breaks a check</source>
        <translation>새 ROCm으로 업데이트하고, 그로 인해 검사에 실패하면 이전 버전으로 복귀</translation>
    </message>
    <message>
        <source>See whether there is a newer release</source>
        <translation>새 릴리스가 있는지 확인</translation>
    </message>
    <message>
        <source>Install it, and compare each GPU before and after</source>
        <translation>새 릴리스를 설치하고 각 GPU의 업데이트 전후 비교</translation>
    </message>
    <message>
        <source>Return to the earlier version</source>
        <translation>이전 버전으로 복귀</translation>
    </message>
    <message>
        <source>Only ask whether there is a newer release</source>
        <translation>새 릴리스가 있는지만 확인</translation>
    </message>
    <message>
        <source>Return to the version that is set aside</source>
        <translation>보관 중인 버전으로 복귀</translation>
    </message>
    <message>
        <source>Show the versions and the stored results; it tests nothing</source>
        <translation>테스트 없이 버전과 저장된 결과 표시</translation>
    </message>
    <message>
        <source>See what is installed, and how the last checks ended</source>
        <translation>설치된 항목과 마지막 검사 결과 보기</translation>
    </message>
    <message>
        <source>Find your apps, and put each on the right GPU</source>
        <translation>앱을 찾아 각각 알맞은 GPU에 배정합니다</translation>
    </message>
    <message>
        <source>List them, each with its id</source>
        <translation>앱을 ID와 함께 나열합니다</translation>
    </message>
    <message>
        <source>Make its shortcut, with an argument of your own</source>
        <translation>직접 지정한 인수를 넣어 바로 가기를 만듭니다</translation>
    </message>
    <message>
        <source>Say what each app would do, and where it is running</source>
        <translation>각 앱이 어떻게 동작할지와 어디에서 실행 중인지 표시합니다</translation>
    </message>
    <message>
        <source>Add a folder that has a Python</source>
        <translation>Python이 있는 폴더를 추가합니다</translation>
    </message>
    <message>
        <source>Take such a folder off the list</source>
        <translation>추가한 폴더를 목록에서 뺍니다</translation>
    </message>
    <message>
        <source>Test the app&apos;s PyTorch on its GPU</source>
        <translation>앱의 PyTorch를 해당 GPU에서 테스트합니다</translation>
    </message>
    <message>
        <source>Give the app a PyTorch for these GPUs</source>
        <translation>이 GPU들에 맞는 PyTorch를 앱에 설치합니다</translation>
    </message>
    <message>
        <source>Make a shortcut that starts it on the GPU that --gpu names</source>
        <translation>--gpu 옵션으로 지정한 GPU에서 앱을 시작하는 바로 가기를 만듭니다</translation>
    </message>
    <message>
        <source>Remove its shortcuts</source>
        <translation>앱의 바로 가기를 제거합니다</translation>
    </message>
    <message>
        <source>Start it as its shortcut does</source>
        <translation>바로 가기와 같은 방식으로 시작합니다</translation>
    </message>
    <message>
        <source>Put a shortcut on the desktop too</source>
        <translation>바탕 화면에도 바로 가기 만들기</translation>
    </message>
    <message>
        <source>Repair even an app that uses ZLUDA</source>
        <translation>ZLUDA를 사용하는 앱도 복구합니다</translation>
    </message>
    <message>
        <source>Repair the app in this folder instead, as apps repair does</source>
        <translation>대신 apps repair 명령처럼 이 폴더의 앱을 복구합니다</translation>
    </message>
    <message>
        <source>Start it with these remedies of the doctor&apos;s, or with none</source>
        <translation>문제 진단의 조치 중 지정한 것을 적용해 시작(none이면 적용 안 함)</translation>
    </message>
    <message>
        <source>Find out by experiment what cures an app</source>
        <translation>실험으로 앱 문제의 해결책 찾기</translation>
    </message>
    <message>
        <source>Run this app&apos;s checks, and search for a cure if one fails</source>
        <translation>이 앱의 검사를 실행하고, 실패하면 해결책 찾기</translation>
    </message>
    <message>
        <source>--port takes a number from 1024 to 65535.</source>
        <translation>--port에는 1024에서 65535 사이의 숫자를 지정해야 합니다.</translation>
    </message>
    <message>
        <source>%1. It needs about %2.</source>
        <extracomment>%1 says where a model is from, and %2 is a size</extracomment>
        <translation>%1. 약 %2이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>Run one model on all your GPUs, the fastest way that is right</source>
        <translation>결과가 올바른 가장 빠른 방식으로 모든 GPU에서 모델 하나 실행</translation>
    </message>
    <message>
        <source>Download a model from Hugging Face</source>
        <translation>Hugging Face에서 모델 다운로드</translation>
    </message>
    <message>
        <source>Tune it if need be, and serve it</source>
        <translation>필요하면 튜닝한 후 서비스 시작</translation>
    </message>
    <message>
        <source>Say what each model needs, and which GPUs it fits</source>
        <translation>각 모델에 필요한 메모리와 적합한 GPU 표시</translation>
    </message>
    <message>
        <source>Add a GGUF file, without copying it</source>
        <translation>GGUF 파일을 복사하지 않고 추가</translation>
    </message>
    <message>
        <source>Find the fastest way to run it that gives right answers</source>
        <translation>올바른 답을 내는 가장 빠른 실행 방식 찾기</translation>
    </message>
    <message>
        <source>Serve it that way, with OpenAI&apos;s API</source>
        <translation>그 방식으로 OpenAI API를 통해 서비스</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>서비스 중지</translation>
    </message>
    <message>
        <source>Start the server again if it has ended, as at sign-in</source>
        <translation>서버가 종료되었으면 로그인할 때처럼 다시 시작</translation>
    </message>
    <message>
        <source>Delete one that Tandem downloaded, or forget one that you added</source>
        <translation>Tandem이 다운로드한 모델 삭제 또는 직접 추가한 모델 등록 해제</translation>
    </message>
    <message>
        <source>Measure every way that fits, which can take hours</source>
        <translation>메모리에 맞는 모든 방식 측정(몇 시간이 걸릴 수 있음)</translation>
    </message>
    <message>
        <source>Serve on this port (remembered; at first 11480)</source>
        <translation>이 포트에서 서비스(기억됨, 처음에는 11480)</translation>
    </message>
    <message>
        <source>Start the server again when you sign in (remembered; at first no)</source>
        <translation>로그인할 때 서버 다시 시작(기억됨, 처음에는 no)</translation>
    </message>
    <message>
        <source>Download a model from Ollama&apos;s library</source>
        <translation>Ollama 라이브러리에서 모델 다운로드</translation>
    </message>
    <message>
        <source>Take the GPUs from what hipInfo, rocminfo, dxdiag, Ollama or a like program printed; - is standard input</source>
        <translation>hipInfo, rocminfo, dxdiag, Ollama 등의 출력에서 GPU 읽기(-는 표준 입력)</translation>
    </message>
    <message>
        <source>Run a program on the GPUs that you name</source>
        <translation>지정한 GPU에서 프로그램 실행</translation>
    </message>
    <message>
        <source>Give it every GPU</source>
        <translation>모든 GPU를 사용하게 하기</translation>
    </message>
    <message>
        <source>What you can do now</source>
        <translation>이제 할 수 있는 일</translation>
    </message>
    <message>
        <source>Chat with %1, which Ollama serves at %2.</source>
        <translation>Ollama가 %2에서 제공하는 %1 모델과 채팅하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed.</source>
        <translation>
            <numerusform>검사 %n개를 통과했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Do what these goals need, after one question: %1</source>
        <translation>한 번만 확인한 뒤 다음 목표에 필요한 작업 수행: %1</translation>
    </message>
    <message>
        <source>Also test every GPU and link, and add the raw answers</source>
        <translation>모든 GPU와 링크도 테스트하고 원본 결과 추가</translation>
    </message>
    <message>
        <source>igpu, dgpu, a part of its name, its number, or its PCI address</source>
        <translation>igpu, dgpu, 이름의 일부, 번호 또는 PCI 주소</translation>
    </message>
    <message>
        <source>igpu, dgpu, a part of its name, its number, or its PCI address; several with commas between them; or all</source>
        <translation>igpu, dgpu, 이름의 일부, 번호 또는 PCI 주소. 여러 개는 쉼표로 구분, 전체는 all</translation>
    </message>
    <message>
        <source>Print only what was asked for, warnings and failures</source>
        <translation>요청한 내용, 경고, 실패만 출력</translation>
    </message>
    <message>
        <source>Also print every check, and what the programs that Tandem runs print</source>
        <translation>모든 검사와 Tandem이 실행하는 프로그램의 출력도 표시</translation>
    </message>
    <message>
        <source>Set this PC up for your goals, or else run all six steps</source>
        <translation>목표에 맞게 이 PC 설정, 목표가 없으면 여섯 단계 모두 실행</translation>
    </message>
    <message>
        <source>Get ready to chat with models and to make images</source>
        <translation>모델과 채팅하고 이미지를 만들 수 있게 준비</translation>
    </message>
    <message>
        <source>Run all six steps, with a question before each change</source>
        <translation>변경할 때마다 먼저 확인하며 여섯 단계 모두 실행</translation>
    </message>
    <message>
        <source>Name the GPU by a part of its name</source>
        <translation>이름의 일부로 GPU 지정</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Report from Tandem %1</source>
        <translation>Tandem %1 보고서</translation>
    </message>
    <message>
        <source>This is a simulated PC. No real GPU or setting is involved.</source>
        <translation>시뮬레이션 PC입니다. 실제 GPU나 설정은 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>다음 조치: %1</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>아키텍처</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>This PC as a sandbox profile</source>
        <translation>이 PC의 샌드박스 프로필</translation>
    </message>
    <message>
        <source>The trouble is in a GPU&apos;s connection.</source>
        <translation>GPU 연결에 문제가 있습니다.</translation>
    </message>
    <message>
        <source>The trouble is in the driver.</source>
        <translation>드라이버에 문제가 있습니다.</translation>
    </message>
    <message>
        <source>The trouble is in the environment variables.</source>
        <translation>환경 변수에 문제가 있습니다.</translation>
    </message>
    <message>
        <source>The trouble is in Ollama.</source>
        <translation>Ollama에 문제가 있습니다.</translation>
    </message>
    <message>
        <source>Nothing is broken, but something needs your attention.</source>
        <translation>고장 난 곳은 없지만 확인할 사항이 있습니다.</translation>
    </message>
    <message>
        <source>This PC is ready for ROCm.</source>
        <translation>이 PC는 ROCm을 사용할 준비가 되었습니다.</translation>
    </message>
    <message>
        <source>This PC is healthy.</source>
        <translation>이 PC는 정상입니다.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>드라이버</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>환경</translation>
    </message>
    <message>
        <source>Mismatch: no kernels for a GPU</source>
        <translation>불일치: 일부 GPU용 커널 없음</translation>
    </message>
    <message>
        <source>Mismatch: no matrix kernels for a GPU</source>
        <translation>불일치: 일부 GPU용 행렬 커널 없음</translation>
    </message>
    <message>
        <source>Mismatch: does not suit this ROCm</source>
        <translation>불일치: 이 ROCm에 맞지 않음</translation>
    </message>
    <message>
        <source>Mismatch: another runtime is found first</source>
        <translation>불일치: 다른 런타임이 먼저 검색됨</translation>
    </message>
    <message>
        <source>Mismatch: too old for the C++ build tools</source>
        <translation>불일치: C++ 빌드 도구에 비해 너무 오래됨</translation>
    </message>
    <message>
        <source>Mismatch: cannot use these GPUs</source>
        <translation>불일치: 이 GPU들을 사용할 수 없음</translation>
    </message>
    <message>
        <source>Mismatch: too old for unlike GPUs</source>
        <translation>불일치: 서로 다른 GPU를 함께 쓰기에는 너무 오래됨</translation>
    </message>
    <message>
        <source>Mismatch: not built for ROCm</source>
        <translation>불일치: ROCm용 빌드가 아님</translation>
    </message>
    <message>
        <source>Mismatch: from different builds</source>
        <translation>불일치: 빌드가 서로 다름</translation>
    </message>
    <message>
        <source>HIP runtime</source>
        <translation>HIP 런타임</translation>
    </message>
    <message>
        <source>HIP SDK</source>
        <translation>HIP SDK</translation>
    </message>
    <message>
        <source>ROCm in the venv</source>
        <translation>venv의 ROCm</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>구성 요소</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>호환성</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>설치 안 됨</translation>
    </message>
    <message>
        <source>Checking %1 as it starts today</source>
        <translation>현재 시작 방식 그대로 %1 검사 중</translation>
    </message>
    <message>
        <source>Trying remedies, for %1 minutes at most: run %2</source>
        <translation>조치 시도 중(최대 %1분): %2번째 실행</translation>
    </message>
    <message>
        <source>Testing with %1</source>
        <translation>%1(으)로 테스트 중</translation>
    </message>
    <message>
        <source>The trouble is in ROCm or PyTorch.</source>
        <translation>문제는 ROCm 또는 PyTorch에 있습니다.</translation>
    </message>
    <message>
        <source>ROCm and PyTorch</source>
        <translation>ROCm 및 PyTorch</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>It used memory that was not its own.</source>
        <translation>자신의 것이 아닌 메모리에 접근했습니다.</translation>
    </message>
    <message>
        <source>It ended itself after an error that it could not handle.</source>
        <translation>처리할 수 없는 오류가 발생하여 스스로 종료했습니다.</translation>
    </message>
    <message>
        <source>It used an instruction that this processor lacks.</source>
        <translation>이 프로세서에 없는 명령어를 사용했습니다.</translation>
    </message>
    <message>
        <source>The system ended it, often because memory ran out.</source>
        <translation>시스템이 종료시켰습니다. 메모리 부족이 원인인 경우가 많습니다.</translation>
    </message>
    <message>
        <source>A command was not found.</source>
        <translation>명령을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>A DLL that it needs was not found.</source>
        <translation>필요한 DLL을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>A DLL that it needs is of the wrong version.</source>
        <translation>필요한 DLL의 버전이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>A DLL that it needs failed as it started.</source>
        <translation>필요한 DLL이 초기화에 실패했습니다.</translation>
    </message>
    <message>
        <source>A DLL that it needs is damaged, or is for 32 bits.</source>
        <translation>필요한 DLL이 손상되었거나 32비트용입니다.</translation>
    </message>
    <message>
        <source>It divided by zero.</source>
        <translation>0으로 나누는 연산을 했습니다.</translation>
    </message>
    <message>
        <source>Its stack overflowed.</source>
        <translation>스택 오버플로가 발생했습니다.</translation>
    </message>
    <message>
        <source>It damaged its own memory.</source>
        <translation>자신의 메모리를 손상시켰습니다.</translation>
    </message>
    <message>
        <source>The system had no more memory for it.</source>
        <translation>시스템에 더 할당할 메모리가 없었습니다.</translation>
    </message>
    <message>
        <source>It was stopped with Ctrl+C, or its window was closed.</source>
        <translation>Ctrl+C로 중지되었거나 창이 닫혔습니다.</translation>
    </message>
    <message>
        <source>Windows blocked one of its files.</source>
        <translation>Windows가 파일 중 하나를 차단했습니다.</translation>
    </message>
    <message>
        <source>The number was rounded, so this is only the likeliest code.</source>
        <translation>숫자가 반올림되어 있으므로 이 코드는 가장 유력한 추정일 뿐입니다.</translation>
    </message>
    <message>
        <source>Run the same command in a new venv with Python 3.12, and read its first error.</source>
        <translation>Python 3.12로 만든 새 venv에서 같은 명령을 실행하고 첫 번째 오류를 확인하세요.</translation>
    </message>
    <message>
        <source>Run rocminfo in WSL. If it lists the GPU, the trouble is in the program&apos;s own packages.</source>
        <translation>WSL에서 rocminfo를 실행하세요. GPU가 표시되면 프로그램 자체의 패키지에 문제가 있는 것입니다.</translation>
    </message>
    <message>
        <source>Run rocminfo. If it lists the GPU, run the program again with only that GPU visible.</source>
        <translation>rocminfo를 실행하세요. GPU가 표시되면 그 GPU만 보이게 하고 프로그램을 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Have Tandem reproduce it and try remedies: choose “Find a cure” on the Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>Tandem이 문제를 재현하고 조치를 시도하게 하려면 [앱] 페이지에서 [해결책 찾기]를 선택하거나 &quot;tandem-cli diagnose --app APP&quot; 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli ollama test&quot;. If that passes, the trouble is in this model or its settings.</source>
        <translation>&quot;tandem-cli ollama test&quot;를 실행하세요. 통과하면 이 모델이나 그 설정에 문제가 있는 것입니다.</translation>
    </message>
    <message>
        <source>Load the model with Vulkan, and on one GPU only. If it still fails, the trouble is in the model or its settings.</source>
        <translation>Vulkan으로 GPU 하나에만 모델을 로드하세요. 그래도 실패하면 모델이나 그 설정에 문제가 있는 것입니다.</translation>
    </message>
    <message>
        <source>Have Tandem look at this PC: open the Doctor page, or run &quot;tandem-cli diagnose&quot;.</source>
        <translation>Tandem이 이 PC를 확인하게 하려면 [문제 진단] 페이지를 열거나 &quot;tandem-cli diagnose&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>What the text shows</source>
        <translation>텍스트에서 알 수 있는 내용</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>프로그램</translation>
    </message>
    <message>
        <source>Deciding line</source>
        <translation>결정적인 줄</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>종료 코드</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>모듈</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Next check</source>
        <translation>다음 검사</translation>
    </message>
    <message>
        <source>It multiplies matrices for ROCm.</source>
        <translation>ROCm에서 행렬 곱을 담당합니다.</translation>
    </message>
    <message>
        <source>It does convolutions for ROCm.</source>
        <translation>ROCm에서 합성곱을 담당합니다.</translation>
    </message>
    <message>
        <source>It does fused attention for PyTorch.</source>
        <translation>PyTorch에서 융합 어텐션을 담당합니다.</translation>
    </message>
    <message>
        <source>It compiles kernels for ROCm.</source>
        <translation>ROCm에서 커널 컴파일을 담당합니다.</translation>
    </message>
    <message>
        <source>It is the runtime through which programs reach the GPU.</source>
        <translation>프로그램이 GPU에 접근할 때 사용하는 런타임입니다.</translation>
    </message>
    <message>
        <source>It is one of ROCm&apos;s libraries.</source>
        <translation>ROCm의 라이브러리 중 하나입니다.</translation>
    </message>
    <message>
        <source>It is a part of the GPU&apos;s driver.</source>
        <translation>GPU 드라이버의 일부입니다.</translation>
    </message>
    <message>
        <source>It is a part of PyTorch.</source>
        <translation>PyTorch의 일부입니다.</translation>
    </message>
    <message>
        <source>It is the engine that runs the model.</source>
        <translation>모델을 실행하는 엔진입니다.</translation>
    </message>
    <message>
        <source>It is CUDA&apos;s, for which ZLUDA stands in on a Radeon.</source>
        <translation>CUDA의 일부이며, Radeon에서는 ZLUDA가 그 역할을 대신합니다.</translation>
    </message>
    <message>
        <source>It is Microsoft&apos;s way to the GPU, and does not use ROCm.</source>
        <translation>Microsoft의 GPU 접근 방식이며 ROCm을 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>It is Microsoft&apos;s C++ runtime.</source>
        <translation>Microsoft의 C++ 런타임입니다.</translation>
    </message>
    <message>
        <source>It is a part of the system, which the program called.</source>
        <translation>프로그램이 호출한 시스템의 일부입니다.</translation>
    </message>
    <message>
        <source>It is Python itself.</source>
        <translation>Python 자체입니다.</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Run the Install step again.</source>
        <translation>설치 단계를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>In a new shell, %1 is still %2, because the Path of all users comes before yours.</source>
        <extracomment>%1 = program, %2 = file</extracomment>
        <translation>모든 사용자의 Path가 사용자 Path보다 우선하므로 새 셸에서도 %1 명령은 여전히 %2입니다.</translation>
    </message>
    <message>
        <source>Rewire for all users (--scope machine), which asks for administrator rights.</source>
        <translation>모든 사용자에 대해 경로를 전환하세요(--scope machine). 관리자 권한이 필요합니다.</translation>
    </message>
    <message>
        <source>Path will be %1 characters long. Command Prompt ignores one of more than %2, and then finds no commands.</source>
        <extracomment>%1 = number, %2 = limit</extracomment>
        <translation>Path의 길이가 %1자가 됩니다. 명령 프롬프트는 %2자가 넘는 Path를 무시하므로 어떤 명령도 찾지 못하게 됩니다.</translation>
    </message>
    <message>
        <source>Remove folders that you no longer use from Path first.</source>
        <translation>먼저 더 이상 사용하지 않는 폴더를 Path에서 제거하세요.</translation>
    </message>
    <message>
        <source>Path will be %1 characters long. Windows&apos; own editor cannot save one of more than %2.</source>
        <extracomment>%1 = number, %2 = limit</extracomment>
        <translation>Path의 길이가 %1자가 됩니다. Windows의 편집 창에서는 %2자가 넘는 Path를 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>It still works. Remove folders that you no longer use if you want to edit it there.</source>
        <translation>작동에는 문제가 없습니다. 그 창에서 편집하려면 더 이상 사용하지 않는 폴더를 제거하세요.</translation>
    </message>
    <message>
        <source>Path will be %1 characters long. Beyond about %2, Windows may lose entries from it.</source>
        <extracomment>%1 = number, %2 = limit</extracomment>
        <translation>Path의 길이가 %1자가 됩니다. 약 %2자를 넘으면 Windows에서 일부 항목이 누락될 수 있습니다.</translation>
    </message>
    <message>
        <source>Remove folders that you no longer use from Path.</source>
        <translation>더 이상 사용하지 않는 폴더를 Path에서 제거하세요.</translation>
    </message>
    <message>
        <source>Rewiring would replace your own %1 with one from the venv.</source>
        <extracomment>%1 = program</extracomment>
        <translation>경로를 전환하면 기존에 쓰던 %1 대신 venv에 있는 것이 실행됩니다.</translation>
    </message>
    <message>
        <source>Remove that file from the venv, or choose another install folder.</source>
        <translation>venv에서 그 파일을 제거하거나 다른 설치 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is stored as something other than text, so Tandem will not touch it.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 값이 텍스트가 아닌 형식으로 저장되어 있어 Tandem은 이를 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Repair or delete that value in the Registry Editor, then try again.</source>
        <translation>레지스트리 편집기에서 그 값을 고치거나 삭제한 후 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 would pass Windows&apos; limit of %2 characters.</source>
        <extracomment>%1 = variable, %2 = number</extracomment>
        <translation>%1 값이 Windows의 제한인 %2자를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>Remove folders that you no longer use from it.</source>
        <translation>더 이상 사용하지 않는 폴더를 그 값에서 제거하세요.</translation>
    </message>
    <message>
        <source>Administrator rights were not given, so no variable was changed.</source>
        <translation>관리자 권한이 허용되지 않아 어떤 변수도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Try again and choose Yes, or leave the settings of all users alone.</source>
        <translation>다시 시도하여 [예]를 선택하세요. 또는 모든 사용자의 설정은 그대로 두어도 됩니다.</translation>
    </message>
    <message>
        <source>The change for all users did not succeed.</source>
        <translation>모든 사용자에 대한 변경에 실패했습니다.</translation>
    </message>
    <message>
        <source>Try again. If it keeps failing, rewire for yourself only.</source>
        <translation>다시 시도하세요. 계속 실패하면 현재 사용자에 대해서만 경로를 전환하세요.</translation>
    </message>
    <message>
        <source>Tandem will not make this change with administrator rights.</source>
        <translation>Tandem은 이 변경을 관리자 권한으로 수행하지 않습니다.</translation>
    </message>
    <message>
        <source>Rewire for yourself only.</source>
        <translation>현재 사용자에 대해서만 경로를 전환하세요.</translation>
    </message>
    <message>
        <source>%1 stays locked, because its venv is gone and it holds files that are not Tandem&apos;s.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 폴더는 venv가 없어졌고 Tandem의 것이 아닌 파일이 들어 있어 잠긴 상태로 유지됩니다.</translation>
    </message>
    <message>
        <source>Move those files away, as an administrator, then roll back again.</source>
        <translation>관리자 권한으로 그 파일을 다른 곳에 옮긴 후 다시 롤백하세요.</translation>
    </message>
    <message>
        <source>Any user can change %1, so it must not be given to all users.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 경로는 어느 사용자나 변경할 수 있으므로 모든 사용자에게 적용해서는 안 됩니다.</translation>
    </message>
    <message>
        <source>Locking %1 would not protect it, because any user can replace a folder above it.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>어느 사용자나 상위 폴더를 바꿔 놓을 수 있으므로 %1 폴더는 잠가도 보호되지 않습니다.</translation>
    </message>
    <message>
        <source>Install in a folder directly under a drive, such as C:\rocm-sdk, or rewire for yourself only.</source>
        <translation>C:\rocm-sdk처럼 드라이브 바로 아래의 폴더에 설치하거나, 현재 사용자에 대해서만 경로를 전환하세요.</translation>
    </message>
    <message>
        <source>%1 must be locked to serve all users, but it also holds files that are not ROCm&apos;s.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>모든 사용자에게 적용하려면 %1 폴더를 잠가야 하는데, ROCm의 것이 아닌 파일도 들어 있습니다.</translation>
    </message>
    <message>
        <source>Move those files elsewhere, or rewire for yourself only.</source>
        <translation>그 파일을 다른 곳으로 옮기거나, 현재 사용자에 대해서만 경로를 전환하세요.</translation>
    </message>
    <message>
        <source>%1 stays locked, because the Path of all users still has an entry in it that is not Tandem&apos;s.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 폴더 안을 가리키는, Tandem이 추가하지 않은 항목이 모든 사용자의 Path에 남아 있어 이 폴더는 잠긴 상태로 유지됩니다.</translation>
    </message>
    <message>
        <source>Remove that entry, then roll back again.</source>
        <translation>그 항목을 제거한 후 다시 롤백하세요.</translation>
    </message>
    <message>
        <source>The backup %1 of rocm-dual-gpu-kit cannot be read, so it will not be used.</source>
        <extracomment>%1 = file</extracomment>
        <translation>rocm-dual-gpu-kit의 백업 %1을(를) 읽을 수 없어 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>The backup of rocm-dual-gpu-kit lists folders that the Path of all users no longer has. They will not be put back, as they may have been removed on purpose.</source>
        <translation>rocm-dual-gpu-kit의 백업에는 모든 사용자의 Path에 더 이상 없는 폴더가 있습니다. 일부러 제거했을 수 있으므로 복원하지 않습니다.</translation>
    </message>
    <message>
        <source>If you miss any of them, add it in Windows&apos; Environment Variables.</source>
        <translation>그중 필요한 폴더가 있으면 Windows의 [환경 변수]에서 추가하세요.</translation>
    </message>
    <message>
        <source>%1 was in the lost Path, but any user can change that folder, so it goes into your own Path instead.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 폴더는 지워진 Path에 있던 것이지만 어느 사용자나 변경할 수 있으므로 대신 사용자 Path에 추가합니다.</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit&apos;s variables are left as they are, and may get in the way.</source>
        <translation>rocm-dual-gpu-kit의 변수는 그대로 유지되며, 방해가 될 수 있습니다.</translation>
    </message>
    <message>
        <source>To have them cleaned up, rewire with the clean-up turned on.</source>
        <translation>정리하려면 정리 옵션을 켜고 경로를 전환하세요.</translation>
    </message>
    <message>
        <source>The repairs to the settings of all users stay, because undoing them would damage Windows&apos; Path again.</source>
        <translation>모든 사용자의 설정을 복구한 내용은 유지됩니다. 되돌리면 Windows의 Path가 다시 손상되기 때문입니다.</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit&apos;s variables are still there, and may get in the way. They cannot be cleaned up while Tandem&apos;s rewire is in force.</source>
        <translation>rocm-dual-gpu-kit의 변수가 남아 있어 방해가 될 수 있습니다. Tandem의 경로 전환이 적용된 동안에는 정리할 수 없습니다.</translation>
    </message>
    <message>
        <source>Roll back first, and then rewire with the clean-up turned on.</source>
        <translation>먼저 롤백한 후 정리 옵션을 켜고 경로를 전환하세요.</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit erased the Path of all users, and there is no usable backup. Windows&apos; own folders will be put back.</source>
        <translation>rocm-dual-gpu-kit이 모든 사용자의 Path를 지웠으며, 사용할 수 있는 백업이 없습니다. Windows 기본 폴더를 다시 추가합니다.</translation>
    </message>
    <message>
        <source>Programs that had added themselves to Path will need reinstalling or adding again.</source>
        <translation>Path에 스스로 등록했던 프로그램은 다시 설치하거나 다시 추가해야 합니다.</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit erased the Path of all users. It will be restored from the kit&apos;s backup.</source>
        <translation>rocm-dual-gpu-kit이 모든 사용자의 Path를 지웠습니다. 키트의 백업에서 복원합니다.</translation>
    </message>
    <message>
        <source>Check that you know each folder in the new Path.</source>
        <translation>새 Path에 모르는 폴더가 없는지 확인하세요.</translation>
    </message>
    <message>
        <source>The clean-up after rocm-dual-gpu-kit stays, so the PC is as it was before the kit. History can undo it.</source>
        <translation>rocm-dual-gpu-kit 정리 작업은 유지되므로 PC는 키트를 사용하기 전의 상태입니다. [변경 내역]에서 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Another Tandem is changing this PC right now.</source>
        <translation>지금 다른 Tandem이 이 PC를 변경하고 있습니다.</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>끝날 때까지 기다린 후 다시 시도하세요.</translation>
    </message>
    <message>
        <source>What this step had begun was taken back.</source>
        <translation>이 단계에서 진행하던 작업을 되돌렸습니다.</translation>
    </message>
    <message>
        <source>%1 has been changed since Tandem wrote it, so it is left as it is.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 파일은 Tandem이 작성한 후 변경되었으므로 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli history&quot; to see the entries.</source>
        <translation>항목을 보려면 &quot;tandem-cli history&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>Tandem&apos;s record of its changes, %1, is damaged at line %2. Nothing will be changed while it is there.</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>Tandem의 변경 기록 파일(%1)에서 %2행이 손상되었습니다. 이 파일이 있는 동안에는 아무것도 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it away and keep it: it holds your earlier settings as readable text.</source>
        <translation>백업에서 복원하거나 다른 곳으로 옮겨 보관하세요. 이 파일에는 이전 설정이 일반 텍스트로 기록되어 있습니다.</translation>
    </message>
    <message>
        <source>Tandem&apos;s record of its changes, %1, was written by a newer Tandem.</source>
        <extracomment>%1 = file</extracomment>
        <translation>Tandem의 변경 기록 파일(%1)은 더 새로운 버전의 Tandem에서 작성되었습니다.</translation>
    </message>
    <message>
        <source>Update Tandem. The file has not been changed.</source>
        <translation>Tandem을 업데이트하세요. 파일은 변경되지 않았습니다.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>되돌릴 내용이 없습니다.</translation>
    </message>
    <message>
        <source>The run that was cut off is now finished.</source>
        <translation>중단되었던 작업을 완료했습니다.</translation>
    </message>
    <message>
        <source>The run that was cut off cannot be finished, because %1 is gone.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1이(가) 없어져서 중단된 작업을 완료할 수 없습니다.</translation>
    </message>
    <message>
        <source>Undo it instead: open Tandem, or run &quot;tandem-cli recover --undo&quot;.</source>
        <translation>대신 작업을 되돌리세요. Tandem을 열거나 &quot;tandem-cli recover --undo&quot;를 실행하면 됩니다.</translation>
    </message>
    <message>
        <source>An earlier run was cut off before it finished.</source>
        <translation>이전 작업이 끝나기 전에 중단되었습니다.</translation>
    </message>
    <message>
        <source>Finish it or undo it: open Tandem, or run &quot;tandem-cli recover --finish&quot; or &quot;tandem-cli recover --undo&quot;.</source>
        <translation>작업을 이어서 완료하거나 되돌리세요. Tandem을 열거나 &quot;tandem-cli recover --finish&quot; 또는 &quot;tandem-cli recover --undo&quot;를 실행하면 됩니다.</translation>
    </message>
    <message>
        <source>Someone else has changed %1 in the meantime, so it is left as it is.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 항목은 그사이 다른 곳에서 변경되었으므로 그대로 둡니다.</translation>
    </message>
    <message>
        <source>%1 is attached.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 장치가 연결되어 있습니다.</translation>
    </message>
    <message>
        <source>Windows keeps a second, old entry for %1, from another port or slot.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>다른 포트나 슬롯에 연결했을 때 생긴 %1의 이전 항목이 Windows에 하나 더 남아 있습니다.</translation>
    </message>
    <message>
        <source>That is usually harmless. If the card&apos;s driver misbehaves, choose View and Show hidden devices in Device Manager, and uninstall the greyed entry.</source>
        <translation>대개는 문제가 되지 않습니다. 카드의 드라이버가 오작동하면 장치 관리자에서 [보기] &gt; [숨겨진 장치 표시]를 선택하고 흐리게 표시된 항목을 제거하세요.</translation>
    </message>
    <message>
        <source>Windows remembers %1, which is not attached now.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 장치는 Windows에 기록되어 있지만 지금은 연결되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>If it should be, check its power and cable, and restart the PC with it attached. If it is gone for good, choose View and Show hidden devices in Device Manager, and uninstall the greyed entry.</source>
        <translation>연결되어 있어야 한다면 전원과 케이블을 확인하고, 연결한 채로 PC를 다시 시작하세요. 더 이상 사용하지 않는다면 장치 관리자에서 [보기] &gt; [숨겨진 장치 표시]를 선택하고 흐리게 표시된 항목을 제거하세요.</translation>
    </message>
    <message>
        <source>%1 is joined by only %2 of its %3 PCIe lanes.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>%1의 PCIe 레인 %3개 중 %2개만 연결되어 있습니다.</translation>
    </message>
    <message>
        <source>That is normal in a small slot, and slows only the loading of data. Otherwise reseat the card, and check any riser or dock cable.</source>
        <translation>작은 슬롯에서는 정상이며 데이터를 로드하는 속도만 느려집니다. 그런 경우가 아니면 카드를 다시 꽂고 라이저나 도크 케이블을 확인하세요.</translation>
    </message>
    <message>
        <source>The driver of %1 is older than ROCm %2 asks for.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1의 드라이버가 ROCm %2에 필요한 버전보다 오래되었습니다.</translation>
    </message>
    <message>
        <source>Install Adrenalin %3 or later from %4 and restart the PC.</source>
        <extracomment>%3 = release, %4 = link</extracomment>
        <translation>%4 페이지에서 Adrenalin %3 이상을 받아 설치하고 PC를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>%1 has Adrenalin %2, on which some ROCm programs are reported to hang or fail.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1의 드라이버는 Adrenalin %2입니다. 이 버전에서는 일부 ROCm 프로그램이 멈추거나 실패한다는 보고가 있습니다.</translation>
    </message>
    <message>
        <source>Install a newer driver from %3 and restart the PC.</source>
        <extracomment>%3 = link</extracomment>
        <translation>%3 페이지에서 더 새로운 드라이버를 받아 설치하고 PC를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>The driver of %1 is too old to bring %2, which programs built for this ROCm need.</source>
        <extracomment>%1 = GPU, %2 = file</extracomment>
        <translation>%1의 드라이버가 너무 오래되어, 이 ROCm용으로 빌드된 프로그램에 필요한 %2 파일이 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The amdgpu driver is not running %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>amdgpu 드라이버가 %1 장치를 구동하고 있지 않습니다.</translation>
    </message>
    <message>
        <source>Load it with &quot;sudo modprobe amdgpu&quot;. If that fails, update the kernel and its firmware package.</source>
        <translation>&quot;sudo modprobe amdgpu&quot;로 드라이버를 로드하세요. 실패하면 커널과 펌웨어 패키지를 업데이트하세요.</translation>
    </message>
    <message>
        <source>Windows offers this WSL no GPU.</source>
        <translation>Windows가 이 WSL에 GPU를 제공하지 않습니다.</translation>
    </message>
    <message>
        <source>Install AMD&apos;s driver in Windows, run &quot;wsl --update&quot;, and make sure that this distribution runs as WSL 2.</source>
        <translation>Windows에 AMD 드라이버를 설치하고 &quot;wsl --update&quot;를 실행한 다음, 이 배포판이 WSL 2로 실행되는지 확인하세요.</translation>
    </message>
    <message>
        <source>You may not open %1, through which ROCm reaches a GPU.</source>
        <extracomment>%1 = file</extracomment>
        <translation>ROCm이 GPU에 접근할 때 사용하는 %1 파일을 열 권한이 없습니다.</translation>
    </message>
    <message>
        <source>Add yourself to the groups render and video, and log in again.</source>
        <translation>사용자 계정을 render 및 video 그룹에 추가하고 다시 로그인하세요.</translation>
    </message>
    <message>
        <source>%1 is not there, and ROCm reaches a GPU through it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>ROCm이 GPU에 접근할 때 사용하는 %1 파일이 없습니다.</translation>
    </message>
    <message>
        <source>In a container, pass in /dev/kfd and /dev/dri. Otherwise update the kernel.</source>
        <translation>컨테이너에서는 /dev/kfd와 /dev/dri를 전달하세요. 컨테이너가 아니면 커널을 업데이트하세요.</translation>
    </message>
    <message>
        <source>A GPU stopped answering, and Windows reset its driver. Resets in the last %2 days: %1.</source>
        <extracomment>%1 = number, %2 = days</extracomment>
        <translation>GPU가 응답하지 않아 Windows가 드라이버를 재설정했습니다. 최근 %2일 동안의 재설정 횟수: %1.</translation>
    </message>
    <message>
        <source>Undo any overclock, try smaller batches, and update the AMD driver. Windows allows a piece of GPU work %3 s; for long ones, AMD advises raising TdrDelay.</source>
        <extracomment>%3 = seconds</extracomment>
        <translation>오버클럭을 해제하고, 배치 크기를 줄여 보고, AMD 드라이버를 업데이트하세요. Windows는 GPU 작업 하나에 %3초를 허용합니다. AMD는 오래 걸리는 작업에는 TdrDelay를 늘리도록 권장합니다.</translation>
    </message>
    <message>
        <source>A GPU stopped answering, and the kernel reset it. Resets since start-up: %1.</source>
        <extracomment>%1 = number</extracomment>
        <translation>GPU가 응답하지 않아 커널이 GPU를 재설정했습니다. 부팅 후 재설정 횟수: %1.</translation>
    </message>
    <message>
        <source>Undo any overclock, try smaller batches, and update the kernel and its firmware package.</source>
        <translation>오버클럭을 해제하고, 배치 크기를 줄여 보고, 커널과 펌웨어 패키지를 업데이트하세요.</translation>
    </message>
    <message>
        <source>The system&apos;s log shows no recent GPU reset.</source>
        <translation>시스템 로그에 최근 GPU 재설정 기록이 없습니다.</translation>
    </message>
    <message>
        <source>The system&apos;s log could not be read, so GPU resets are not known.</source>
        <translation>시스템 로그를 읽을 수 없어 GPU 재설정 여부를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 has %2 of the memory, which leaves the system only %3. Large models are loaded through that rest, and may not fit.</source>
        <extracomment>%1 = GPU, %2 = size, %3 = other size</extracomment>
        <translation>%1에 메모리가 %2 할당되어 시스템에는 %3만 남습니다. 큰 모델은 이 남은 메모리를 거쳐 로드되므로 공간이 부족할 수 있습니다.</translation>
    </message>
    <message>
        <source>Split the memory evenly, under Variable Graphics Memory in AMD Software or in the firmware.</source>
        <translation>AMD Software의 [가변 그래픽 메모리] 또는 펌웨어에서 메모리를 반씩 나누세요.</translation>
    </message>
    <message>
        <source>%1 has only %2 of memory of its own, and some programs reject such a GPU.</source>
        <extracomment>%1 = GPU, %2 = size</extracomment>
        <translation>%1의 전용 메모리는 %2뿐이며, 일부 프로그램은 이런 GPU를 거부합니다.</translation>
    </message>
    <message>
        <source>Give it more, under Variable Graphics Memory in AMD Software or in the firmware.</source>
        <translation>AMD Software의 [가변 그래픽 메모리] 또는 펌웨어에서 메모리를 더 할당하세요.</translation>
    </message>
    <message>
        <source>HIP finds no GPU in this WSL.</source>
        <translation>HIP이 이 WSL에서 GPU를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Install AMD&apos;s librocdxg and a Windows driver that supports it. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1.</source>
        <translation>AMD의 librocdxg와 이를 지원하는 Windows 드라이버를 설치하세요. ROCm 7.13 미만에서는 HSA_ENABLE_DXG_DETECTION=1도 설정하세요.</translation>
    </message>
    <message>
        <source>Smart App Control or a company policy blocked %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>스마트 앱 컨트롤 또는 회사 정책이 %1을(를) 차단했습니다.</translation>
    </message>
    <message>
        <source>Look in Windows Security, under App &amp; browser control, or ask your administrator. Turning it off lowers the PC&apos;s protection, so Tandem leaves the choice to you.</source>
        <translation>Windows 보안의 [앱 및 브라우저 컨트롤]을 확인하거나 관리자에게 문의하세요. 이 기능을 끄면 PC의 보호 수준이 낮아지므로 Tandem은 선택을 사용자에게 맡깁니다.</translation>
    </message>
    <message>
        <source>The installed PyTorch has no kernels for %1 (%2).</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>설치된 PyTorch에 %1(%2)용 커널이 없습니다.</translation>
    </message>
    <message>
        <source>Run the Install step with PyTorch ticked, or &quot;tandem-cli install --torch&quot;.</source>
        <translation>PyTorch를 선택하고 설치 단계를 실행하거나 &quot;tandem-cli install --torch&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>The matrix library of %3 has no kernels for %1 (%2).</source>
        <extracomment>%1 = GPU, %2 = target, %3 = ROCm stack</extracomment>
        <translation>%3의 행렬 라이브러리에 %1(%2)용 커널이 없습니다.</translation>
    </message>
    <message>
        <source>Use a ROCm release that supports this GPU. On Windows, the unified layout installs one.</source>
        <translation>이 GPU를 지원하는 ROCm 릴리스를 사용하세요. Windows에서는 통합 구성을 선택하면 설치됩니다.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ headers are not installed. Compiling HIP code needs them, and so do some models, which compile kernels as they run.</source>
        <translation>Microsoft C++ 헤더가 설치되어 있지 않습니다. HIP 코드를 컴파일할 때 필요하며, 실행 중에 커널을 컴파일하는 일부 모델에도 필요합니다.</translation>
    </message>
    <message>
        <source>Install Visual Studio Build Tools with &quot;Desktop development with C++&quot;.</source>
        <translation>[C++를 사용한 데스크톱 개발]을 선택하여 Visual Studio Build Tools를 설치하세요.</translation>
    </message>
    <message>
        <source>The newest GCC, version %1, has no C++ headers, so ROCm&apos;s compiler finds none.</source>
        <extracomment>%1 = version</extracomment>
        <translation>가장 새로운 GCC(버전 %1)에 C++ 헤더가 없어 ROCm 컴파일러가 헤더를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>Install that version&apos;s C++ library, such as the package libstdc++-%1-dev.</source>
        <extracomment>%1 = version</extracomment>
        <translation>libstdc++-%1-dev 패키지 등 해당 버전의 C++ 라이브러리를 설치하세요.</translation>
    </message>
    <message>
        <source>%1 has only %2 free, and pip unpacks its downloads there.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>pip이 다운로드한 파일의 압축을 푸는 %1의 여유 공간이 %2뿐입니다.</translation>
    </message>
    <message>
        <source>Free some space, or move TEMP and PIP_CACHE_DIR to another drive.</source>
        <translation>공간을 확보하거나 TEMP와 PIP_CACHE_DIR을 다른 드라이브로 옮기세요.</translation>
    </message>
    <message>
        <source>Copies between the GPUs were not tried, because a GPU&apos;s memory is full.</source>
        <translation>한 GPU의 메모리가 가득 차서 GPU 간 복사를 시도하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 needs %2, which Windows cannot find.</source>
        <extracomment>%1 = file, %2 = DLL</extracomment>
        <translation>%1에 필요한 %2 파일을 Windows에서 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>Install the latest Visual C++ Redistributable. If that does not help, reinstall %3.</source>
        <extracomment>%3 = ROCm stack</extracomment>
        <translation>최신 Visual C++ 재배포 가능 패키지를 설치하세요. 그래도 해결되지 않으면 %3을(를) 다시 설치하세요.</translation>
    </message>
    <message>
        <source>PyTorch cannot load, because a DLL that it needs is missing.</source>
        <translation>필요한 DLL이 없어 PyTorch를 로드할 수 없습니다.</translation>
    </message>
    <message>
        <source>Install the latest Visual C++ Redistributable, and run &quot;tandem-cli install --torch&quot;.</source>
        <translation>최신 Visual C++ 재배포 가능 패키지를 설치하고 &quot;tandem-cli install --torch&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>A program that brings no HIP runtime of its own gets %1, which is not the version of %2. Path cannot change that; PyTorch is not affected.</source>
        <extracomment>%1 = file, %2 = ROCm stack</extracomment>
        <translation>자체 HIP 런타임이 없는 프로그램은 %1을(를) 사용하게 되는데, 이는 %2의 버전과 다릅니다. Path로는 바꿀 수 없으며, PyTorch에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>If such a program fails, copy amdhip64, amd_comgr and rocm_kpack from %3 into its folder.</source>
        <extracomment>%3 = folder</extracomment>
        <translation>그런 프로그램이 실패하면 %3에 있는 amdhip64, amd_comgr, rocm_kpack을 그 프로그램의 폴더에 복사하세요.</translation>
    </message>
    <message>
        <source>The package index offers ROCm %1 for these GPUs.</source>
        <extracomment>%1 = version</extracomment>
        <translation>패키지 인덱스에서 이 GPU용으로 ROCm %1 버전을 제공합니다.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ build tools %1 are too new for the compiler of %2.</source>
        <extracomment>%1 = version, %2 = ROCm stack</extracomment>
        <translation>Microsoft C++ 빌드 도구 %1 버전은 너무 최신이어서 %2의 컴파일러와 함께 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>To compile with it, add the toolset 14.44 in the Visual Studio Installer and select that, or use a newer ROCm.</source>
        <translation>이 컴파일러를 사용하려면 Visual Studio Installer에서 14.44 도구 집합을 추가하여 선택하세요. 또는 더 새로운 ROCm을 사용하세요.</translation>
    </message>
    <message>
        <source>Data that was copied from %1 to %2 arrived changed, with no error. A model that is split over them would write nonsense.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>%1에서 %2(으)로 복사한 데이터가 오류 보고 없이 바뀐 채 도착했습니다. 두 GPU에 나누어 실행하는 모델은 의미 없는 내용을 출력하게 됩니다.</translation>
    </message>
    <message>
        <source>Keep each model on one GPU, or build llama.cpp with GGML_CUDA_NO_PEER_COPY=ON. Update the AMD driver and ROCm.</source>
        <translation>각 모델을 한 GPU에서만 실행하거나 GGML_CUDA_NO_PEER_COPY=ON으로 llama.cpp를 빌드하세요. AMD 드라이버와 ROCm을 업데이트하세요.</translation>
    </message>
    <message>
        <source>No HIP runtime (libamdhip64.so) was found.</source>
        <translation>HIP 런타임(libamdhip64.so)을 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>Install ROCm, or set ROCM_PATH to its folder.</source>
        <translation>ROCm을 설치하거나 ROCM_PATH를 ROCm 폴더로 설정하세요.</translation>
    </message>
    <message>
        <source>%1 has %2 of its %3 in use already, so another model will not fit.</source>
        <extracomment>%1 = GPU, %2 = size, %3 = other size</extracomment>
        <translation>%1의 메모리를 %3 중 이미 %2 사용하고 있어 다른 모델을 올릴 공간이 없습니다.</translation>
    </message>
    <message>
        <source>Close the programs that use it, or unload their models.</source>
        <translation>이 GPU를 사용하는 프로그램을 닫거나 그 프로그램의 모델을 언로드하세요.</translation>
    </message>
    <message>
        <source>The GPUs have no peer access, which is normal. Data between them passes through the host&apos;s memory, and arrived right.</source>
        <translation>GPU 간 피어 액세스가 없으며, 이는 정상입니다. GPU 간 데이터는 호스트 메모리를 거치며, 올바르게 도착했습니다.</translation>
    </message>
    <message>
        <source>Copying data from one GPU to another fails.</source>
        <translation>한 GPU에서 다른 GPU로 데이터를 복사할 수 없습니다.</translation>
    </message>
    <message>
        <source>ROCm is not installed in %1 yet.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1에 ROCm이 아직 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Go through Tandem&apos;s steps, or run &quot;tandem-cli setup&quot;.</source>
        <translation>Tandem의 단계를 차례로 진행하거나 &quot;tandem-cli setup&quot;을 실행하세요.</translation>
    </message>
    <message>
        <source>A program that brings no HIP runtime of its own gets %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>자체 HIP 런타임이 없는 프로그램은 %1을(를) 사용합니다.</translation>
    </message>
    <message>
        <source>PyTorch %1 was built without torch.distributed. Some libraries fail for that, even on one GPU.</source>
        <extracomment>%1 = version</extracomment>
        <translation>PyTorch %1 버전은 torch.distributed 없이 빌드되었습니다. 이 때문에 일부 라이브러리는 GPU를 하나만 사용해도 실패합니다.</translation>
    </message>
    <message>
        <source>Update a library that names torch.distributed in its error, and run one process for each GPU.</source>
        <translation>오류에 torch.distributed가 나오는 라이브러리를 업데이트하고, GPU마다 프로세스를 하나씩 실행하세요.</translation>
    </message>
    <message>
        <source>PyTorch is installed, but cannot be imported.</source>
        <translation>PyTorch가 설치되어 있지만 가져올(import) 수 없습니다.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli install --torch&quot;. If that does not help, its last lines say why.</source>
        <translation>&quot;tandem-cli install --torch&quot;를 실행하세요. 그래도 해결되지 않으면 출력의 마지막 부분에서 이유를 확인하세요.</translation>
    </message>
    <message>
        <source>PyTorch %1 is built for ROCm.</source>
        <extracomment>%1 = version</extracomment>
        <translation>PyTorch %1 버전은 ROCm용 빌드입니다.</translation>
    </message>
    <message>
        <source>PyTorch %1 is built for the CPU or for NVIDIA, and cannot use an AMD GPU.</source>
        <extracomment>%1 = version</extracomment>
        <translation>PyTorch %1 버전은 CPU 또는 NVIDIA용 빌드이므로 AMD GPU를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>These do not come from the same build as PyTorch %1: %2.</source>
        <extracomment>%1 = version, %2 = packages</extracomment>
        <translation>다음 패키지는 PyTorch %1 버전과 빌드가 다릅니다: %2.</translation>
    </message>
    <message>
        <source>The Python in %1 no longer runs.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1의 Python이 더 이상 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>Run the Install step, or &quot;tandem-cli install&quot;. It mends the venv and keeps its packages.</source>
        <translation>설치 단계 또는 &quot;tandem-cli install&quot;을 실행하세요. 패키지는 유지하면서 venv를 복구합니다.</translation>
    </message>
    <message>
        <source>The venv in %1 was moved. Its programs still look for %2.</source>
        <extracomment>%1 = folder, %2 = file</extracomment>
        <translation>%1의 venv는 다른 곳에서 옮겨 온 것입니다. 그 안의 프로그램은 여전히 %2 경로를 찾습니다.</translation>
    </message>
    <message>
        <source>Move it back. Or rename it, and run the Install step to make a new one in its place.</source>
        <translation>원래 위치로 옮기세요. 또는 이름을 바꾼 후 설치 단계를 실행하여 그 자리에 새로 만드세요.</translation>
    </message>
    <message>
        <source>ROCm %1 is installed in %2.</source>
        <extracomment>%1 = version, %2 = folder</extracomment>
        <translation>ROCm %1 버전이 %2에 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>Windows uses code page %1, in which some Python tools misread other programs&apos; output.</source>
        <extracomment>%1 = number</extracomment>
        <translation>Windows가 코드 페이지 %1번을 사용하고 있습니다. 이 경우 일부 Python 도구가 다른 프로그램의 출력을 잘못 읽습니다.</translation>
    </message>
    <message>
        <source>Set the variable PYTHONUTF8 to 1.</source>
        <translation>PYTHONUTF8 변수를 1로 설정하세요.</translation>
    </message>
    <message>
        <source>Programs do not number the GPUs alike, so one number can mean different cards.</source>
        <translation>프로그램마다 GPU 번호를 다르게 매기므로 같은 번호가 서로 다른 카드를 가리킬 수 있습니다.</translation>
    </message>
    <message>
        <source>Name a GPU by its PCI address, as &quot;tandem-cli run --gpu&quot; does, and look up each program&apos;s own number for it.</source>
        <translation>&quot;tandem-cli run --gpu&quot;처럼 PCI 주소로 GPU를 구별하고, 각 프로그램에서 그 GPU가 몇 번인지 확인하세요.</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION makes the GPU run the code of %1, which is of its own generation.</source>
        <extracomment>%1 = target</extracomment>
        <translation>HSA_OVERRIDE_GFX_VERSION 때문에 GPU가 같은 세대인 %1의 코드를 실행합니다.</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION is set, but does nothing on Windows.</source>
        <translation>HSA_OVERRIDE_GFX_VERSION이 설정되어 있지만 Windows에서는 효과가 없습니다.</translation>
    </message>
    <message>
        <source>Remove the variable, and use a build that has kernels for your GPU.</source>
        <translation>이 변수를 제거하고, 사용 중인 GPU용 커널이 있는 빌드를 사용하세요.</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION makes unlike GPUs all show up as %1, so at least one gets code that it cannot run.</source>
        <extracomment>%1 = target</extracomment>
        <translation>HSA_OVERRIDE_GFX_VERSION 때문에 서로 다른 GPU가 모두 %1(으)로 표시되어, 적어도 하나는 실행할 수 없는 코드를 받습니다.</translation>
    </message>
    <message>
        <source>Unset the variable, or set it only for a program that sees one GPU.</source>
        <translation>이 변수를 해제하거나, GPU를 하나만 인식하는 프로그램에만 설정하세요.</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION makes the GPU show up as %1, which is of another generation, so it gets code that it cannot run.</source>
        <extracomment>%1 = target</extracomment>
        <translation>HSA_OVERRIDE_GFX_VERSION 때문에 GPU가 다른 세대인 %1(으)로 표시되어, 실행할 수 없는 코드를 받습니다.</translation>
    </message>
    <message>
        <source>Unset the variable.</source>
        <translation>이 변수를 해제하세요.</translation>
    </message>
    <message>
        <source>%1 is hidden from every program by %2.</source>
        <extracomment>%1 = GPU, %2 = variable</extracomment>
        <translation>%2 때문에 어느 프로그램에서도 %1 장치가 보이지 않습니다.</translation>
    </message>
    <message>
        <source>Remove that variable, and choose a GPU for each program instead.</source>
        <translation>그 변수를 제거하고, 대신 프로그램마다 GPU를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 hides all GPUs from every program.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 때문에 어느 프로그램에서도 GPU가 전혀 보이지 않습니다.</translation>
    </message>
    <message>
        <source>Remove that variable.</source>
        <translation>그 변수를 제거하세요.</translation>
    </message>
    <message>
        <source>No variable hides a GPU.</source>
        <translation>GPU를 숨기는 변수가 없습니다.</translation>
    </message>
    <message>
        <source>%1 names one ROCm, while the hipcc that a new terminal finds, %2, belongs to another.</source>
        <extracomment>%1 = variable, %2 = path</extracomment>
        <translation>%1 변수가 가리키는 ROCm과 새 터미널에서 실행되는 hipcc(%2)가 속한 ROCm이 서로 다릅니다.</translation>
    </message>
    <message>
        <source>Make %1 name the ROCm of that hipcc, or remove it.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 변수가 그 hipcc의 ROCm을 가리키게 하거나 변수를 제거하세요.</translation>
    </message>
    <message>
        <source>Programs see %1 beside %2. They may take it, or fail because they have no code for it.</source>
        <extracomment>%1 = iGPU, %2 = dGPU</extracomment>
        <translation>프로그램에 %2 외에 %1도 보입니다. 프로그램이 이 GPU를 선택하거나, 이 GPU용 코드가 없어 실패할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 names GPUs by UUID, which Tandem cannot match to them.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>%1 변수가 GPU를 UUID로 지정하고 있어 Tandem이 어느 GPU인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 names %2, which is not there.</source>
        <extracomment>%1 = variable, %2 = path</extracomment>
        <translation>%1 변수가 가리키는 %2 경로가 없습니다.</translation>
    </message>
    <message>
        <source>Remove it from your environment variables, or install that ROCm again.</source>
        <translation>환경 변수에서 제거하거나 그 ROCm을 다시 설치하세요.</translation>
    </message>
    <message>
        <source>The folder %1 has characters outside plain English. MIOpen keeps its files there, and can fail to open them.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 폴더의 경로에 한글 등 기본 영문 이외의 문자가 있습니다. MIOpen이 이곳에 파일을 보관하는데, 파일을 열지 못할 수 있습니다.</translation>
    </message>
    <message>
        <source>If a model fails with a MIOpen error, try setting MIOPEN_CUSTOM_CACHE_DIR and TEMP to folders with plain names.</source>
        <translation>모델이 MIOpen 오류로 실패하면 MIOPEN_CUSTOM_CACHE_DIR과 TEMP를 영문 이름의 폴더로 설정해 보세요.</translation>
    </message>
    <message>
        <source>The proxy in %1 is not a plain http:// address. Most proxies speak nothing else, and pip then fails.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>%1의 프록시가 일반 http:// 주소가 아닙니다. 대부분의 프록시는 다른 방식을 지원하지 않으며, 이 경우 pip이 실패합니다.</translation>
    </message>
    <message>
        <source>Check the address with whoever runs the proxy, or remove the setting.</source>
        <translation>프록시 운영자에게 주소를 확인하거나 이 설정을 제거하세요.</translation>
    </message>
    <message>
        <source>The package index cannot be reached through the proxy in %1.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>%1의 프록시로는 패키지 인덱스에 연결할 수 없습니다.</translation>
    </message>
    <message>
        <source>Start that proxy, or correct or remove the setting.</source>
        <translation>그 프록시를 시작하세요. 또는 설정을 고치거나 제거하세요.</translation>
    </message>
    <message>
        <source>%1 names a SOCKS proxy, which pip cannot use without an extra package.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>%1에 SOCKS 프록시가 지정되어 있습니다. pip은 추가 패키지 없이는 이를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Give the proxy&apos;s HTTP address instead, or remove the setting.</source>
        <translation>대신 프록시의 HTTP 주소를 지정하거나 이 설정을 제거하세요.</translation>
    </message>
    <message>
        <source>%1 sends pip to PyTorch&apos;s own ROCm index, which has packages for Linux only.</source>
        <extracomment>%1 = setting</extracomment>
        <translation>%1 때문에 pip이 PyTorch 자체의 ROCm 인덱스를 사용하는데, 여기에는 Linux용 패키지만 있습니다.</translation>
    </message>
    <message>
        <source>A report cannot be saved as %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>보고서를 %1(으)로 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>End the name in .json or .md.</source>
        <translation>이름이 .json 또는 .md로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>It is mended. Terminals and programs that are open now keep their old variables until you start them again.</source>
        <translation>해결되었습니다. 지금 열려 있는 터미널과 프로그램은 다시 시작할 때까지 이전 변수를 유지합니다.</translation>
    </message>
    <message>
        <source>The change was made, but some of the trouble is left.</source>
        <translation>변경했지만 문제가 일부 남아 있습니다.</translation>
    </message>
    <message>
        <source>Tandem does not change most variables that are set for all users. Edit them in Windows&apos; settings, under Environment Variables.</source>
        <translation>Tandem은 모든 사용자에 대해 설정된 변수 대부분을 변경하지 않습니다. Windows 설정의 [환경 변수]에서 편집하세요.</translation>
    </message>
    <message>
        <source>Tandem cannot mend %1 by itself.</source>
        <extracomment>%1 = id</extracomment>
        <translation>%1 문제는 Tandem이 자동으로 해결할 수 없습니다.</translation>
    </message>
    <message>
        <source>%2</source>
        <extracomment>%2 = advice</extracomment>
        <translation>%2</translation>
    </message>
    <message>
        <source>No known cause of trouble was found.</source>
        <translation>알려진 문제 원인은 발견되지 않았습니다.</translation>
    </message>
    <message>
        <source>If a program still fails, have Tandem explain its log, and test the GPUs with the Validate step or &quot;tandem-cli validate&quot;.</source>
        <translation>프로그램이 계속 실패하면 Tandem으로 그 로그를 분석하고, 검증 단계 또는 &quot;tandem-cli validate&quot;로 GPU를 테스트하세요.</translation>
    </message>
    <message>
        <source>Programs for your NVIDIA card read CUDA_VISIBLE_DEVICES too. Without it, they see every NVIDIA card.</source>
        <translation>NVIDIA 카드용 프로그램도 CUDA_VISIBLE_DEVICES를 읽습니다. 이 변수가 없으면 그 프로그램에 모든 NVIDIA 카드가 보입니다.</translation>
    </message>
    <message>
        <source>This PC does not have the trouble %1, so there is nothing to mend.</source>
        <extracomment>%1 = id</extracomment>
        <translation>이 PC에는 %1 문제가 없으므로 해결할 것이 없습니다.</translation>
    </message>
    <message>
        <source>The disk is full, so %1 could not be written.</source>
        <extracomment>%1 = file</extracomment>
        <translation>디스크가 가득 차서 %1 파일을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Free some space on that drive, and install again; the download goes on where it stopped.</source>
        <translation>그 드라이브의 공간을 확보하고 다시 설치하세요. 다운로드는 멈춘 곳부터 이어집니다.</translation>
    </message>
    <message>
        <source>The connection broke again and again while %1 was coming.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 파일을 받는 동안 연결이 계속 끊어졌습니다.</translation>
    </message>
    <message>
        <source>Check the internet connection. Install again; the download goes on where it stopped.</source>
        <translation>인터넷 연결을 확인하고 다시 설치하세요. 다운로드는 멈춘 곳부터 이어집니다.</translation>
    </message>
    <message>
        <source>%1 came damaged: it is not a whole archive.</source>
        <extracomment>%1 = file</extracomment>
        <translation>받은 %1 파일이 손상되었습니다. 온전한 압축 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>It has been discarded. Try again later, or use another index.</source>
        <translation>이 파일은 삭제했습니다. 나중에 다시 시도하거나 다른 인덱스를 사용하세요.</translation>
    </message>
    <message>
        <source>%1 does not match the SHA-256 that is published for it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 파일이 게시된 SHA-256 값과 일치하지 않습니다.</translation>
    </message>
    <message>
        <source>It came so twice, and has been discarded. Try again later, or use another index.</source>
        <translation>두 번 모두 일치하지 않아 파일을 삭제했습니다. 나중에 다시 시도하거나 다른 인덱스를 사용하세요.</translation>
    </message>
    <message>
        <source>The server would not give %1 (HTTP %2).</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>서버가 %1 파일을 제공하지 않았습니다(HTTP %2).</translation>
    </message>
    <message>
        <source>The index lists a file that is gone or closed. Try again later, or use another index.</source>
        <translation>인덱스에 있는 파일이 삭제되었거나 접근이 막혀 있습니다. 나중에 다시 시도하거나 다른 인덱스를 사용하세요.</translation>
    </message>
    <message>
        <source>The server stayed too busy, or too broken, to give %1 (HTTP %2).</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>서버의 혼잡 또는 장애가 계속되어 %1 파일을 받지 못했습니다(HTTP %2).</translation>
    </message>
    <message>
        <source>Wait a while. Install again; the download goes on where it stopped.</source>
        <translation>잠시 기다린 후 다시 설치하세요. 다운로드는 멈춘 곳부터 이어집니다.</translation>
    </message>
    <message>
        <source>%1 will be downloaded. Installed, the new packages take about %2.</source>
        <extracomment>%1 = size, %2 = other size</extracomment>
        <translation>다운로드할 크기는 %1입니다. 설치 후 새 패키지가 차지하는 공간은 약 %2입니다.</translation>
    </message>
    <message>
        <source>The server stopped sending %1, again and again.</source>
        <extracomment>%1 = file</extracomment>
        <translation>서버의 %1 파일 전송이 계속 멈췄습니다.</translation>
    </message>
    <message>
        <source>This index gives no SHA-256 for some files. They are checked by their size and by the archive&apos;s own checksums instead.</source>
        <translation>이 인덱스는 일부 파일의 SHA-256 값을 제공하지 않습니다. 그런 파일은 대신 크기와 압축 파일 자체의 체크섬으로 확인합니다.</translation>
    </message>
    <message>
        <source>ROCm %1 asks for AMD driver %2 or later, and %3 has an older one. The index has no release for that driver.</source>
        <extracomment>%1 = version, %2 = driver version, %3 = GPU</extracomment>
        <translation>ROCm %1에는 AMD 드라이버 %2 이상이 필요한데, %3의 드라이버는 그보다 오래되었습니다. 인덱스에 이 드라이버에 맞는 릴리스가 없습니다.</translation>
    </message>
    <message>
        <source>ROCm %1 asks for AMD driver %2 or later, and %3 has an older one.</source>
        <extracomment>%1 = version, %2 = driver version, %3 = GPU</extracomment>
        <translation>ROCm %1에는 AMD 드라이버 %2 이상이 필요한데, %3의 드라이버는 그보다 오래되었습니다.</translation>
    </message>
    <message>
        <source>Update the driver from %4 and restart, or pick ROCm %5, the newest that fits it.</source>
        <extracomment>%4 = link, %5 = older version</extracomment>
        <translation>%4 페이지에서 드라이버를 받아 업데이트하고 PC를 다시 시작하세요. 또는 현재 드라이버에 맞는 것 중 가장 새로운 ROCm %5 버전을 선택하세요.</translation>
    </message>
    <message>
        <source>ROCm %1 asks for AMD driver %2 or later, and %3 has an older one. So ROCm %5 is chosen, the newest that fits it.</source>
        <extracomment>%1 = version, %2 = driver version, %3 = GPU, %5 = older version</extracomment>
        <translation>ROCm %1에는 AMD 드라이버 %2 이상이 필요한데, %3의 드라이버는 그보다 오래되었습니다. 따라서 현재 드라이버에 맞는 것 중 가장 새로운 ROCm %5 버전을 선택했습니다.</translation>
    </message>
    <message>
        <source>To get the newest ROCm instead, first update the driver from %4 and restart.</source>
        <extracomment>%4 = link</extracomment>
        <translation>최신 ROCm을 사용하려면 먼저 %4 페이지에서 드라이버를 받아 업데이트하고 PC를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>%1 could not be removed or replaced.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1을(를) 제거하거나 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Close the programs and terminals that use it, and try again.</source>
        <translation>이를 사용하는 프로그램과 터미널을 닫고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 names a file outside the folder that it belongs in, so nothing is taken from it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1에 정해진 폴더 밖을 가리키는 파일이 있어 아무것도 가져오지 않습니다.</translation>
    </message>
    <message>
        <source>Use another index, and tell whoever runs this one.</source>
        <translation>다른 인덱스를 사용하고, 이 인덱스의 운영자에게 알리세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an https or http address, nor a folder that exists.</source>
        <extracomment>%1 = name</extracomment>
        <translation>&quot;%1&quot;은(는) https 또는 http 주소도 아니고 존재하는 폴더도 아닙니다.</translation>
    </message>
    <message>
        <source>Give the address or folder of a package index, or one of: %2.</source>
        <extracomment>%2 = choices</extracomment>
        <translation>패키지 인덱스의 주소나 폴더 또는 다음 중 하나를 지정하세요: %2.</translation>
    </message>
    <message>
        <source>%1 asks for a name and password, or did not accept the ones given.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1에서 사용자 이름과 암호를 요구하거나, 입력한 이름과 암호를 거부했습니다.</translation>
    </message>
    <message>
        <source>Put them in the address, as in https://NAME:PASSWORD@server/path.</source>
        <translation>https://NAME:PASSWORD@server/path 형식으로 주소에 넣으세요.</translation>
    </message>
    <message>
        <source>%1 did not answer as a package index does.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1의 응답이 패키지 인덱스의 응답이 아닙니다.</translation>
    </message>
    <message>
        <source>Check the address, or use another index.</source>
        <translation>주소를 확인하거나 다른 인덱스를 사용하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be reached, so the files that were downloaded earlier are used.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1에 연결할 수 없어 이전에 다운로드한 파일을 사용합니다.</translation>
    </message>
    <message>
        <source>%1 gave a web page where a package should be. The network most likely wants you to sign in.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1에서 패키지 대신 웹 페이지를 보냈습니다. 네트워크에 로그인해야 하는 것으로 보입니다.</translation>
    </message>
    <message>
        <source>Open any web site in a browser, sign in, and try again.</source>
        <translation>브라우저에서 아무 웹 사이트나 열어 로그인한 후 다시 시도하세요.</translation>
    </message>
    <message>
        <source>ROCm %1 is chosen. Versions for these GPUs: %2.</source>
        <extracomment>%1 = version, %2 = versions</extracomment>
        <translation>ROCm %1 버전을 선택했습니다. 이 GPU에 사용할 수 있는 버전: %2.</translation>
    </message>
    <message>
        <source>ROCm %1 is not on the index for these GPUs.</source>
        <extracomment>%1 = version</extracomment>
        <translation>인덱스에 이 GPU용 ROCm %1 버전이 없습니다.</translation>
    </message>
    <message>
        <source>Pick one of these: %2.</source>
        <extracomment>%2 = versions</extracomment>
        <translation>다음 중 하나를 선택하세요: %2.</translation>
    </message>
    <message>
        <source>No triton-windows was found for torch %1 and this Python.</source>
        <extracomment>%1 = version</extracomment>
        <translation>torch %1 및 이 Python에 맞는 triton-windows를 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>Install without Triton.</source>
        <translation>Triton 없이 설치하세요.</translation>
    </message>
    <message>
        <source>A per-family index serves one family of GPUs, and cannot serve %1.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>제품군별 인덱스는 한 GPU 제품군만 지원하므로 %1에는 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Use AMD&apos;s current index, which serves all at once, or tick the GPUs of one family only.</source>
        <translation>모든 제품군을 함께 지원하는 AMD의 현재 인덱스를 사용하거나, 한 제품군의 GPU만 선택하세요.</translation>
    </message>
    <message>
        <source>%1 has no ROCm with kernels for %2.</source>
        <extracomment>%1 = index, %2 = GPUs</extracomment>
        <translation>%1에는 %2용 커널이 포함된 ROCm이 없습니다.</translation>
    </message>
    <message>
        <source>Use an index that carries this GPU, or untick the GPU.</source>
        <translation>이 GPU를 지원하는 인덱스를 사용하거나 이 GPU의 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>%1 has no matching set of torch, torchvision and torchaudio for %2.</source>
        <extracomment>%1 = index, %2 = GPUs</extracomment>
        <translation>%1에는 서로 맞는 %2용 torch, torchvision, torchaudio 조합이 없습니다.</translation>
    </message>
    <message>
        <source>Use another index, or install without PyTorch.</source>
        <translation>다른 인덱스를 사용하거나 PyTorch 없이 설치하세요.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소되었습니다.</translation>
    </message>
    <message>
        <source>The later steps can be planned only once ROCm is installed.</source>
        <translation>이후 단계는 ROCm을 설치한 후에만 계획할 수 있습니다.</translation>
    </message>
    <message>
        <source>This works on Windows only, because it deals with a Windows environment.</source>
        <translation>이 기능은 Windows 환경을 다루므로 Windows에서만 작동합니다.</translation>
    </message>
    <message>
        <source>To try it here, make a simulated PC with &quot;tandem-cli sandbox create DIR&quot; and add &quot;--sandbox DIR&quot;.</source>
        <translation>여기서 사용해 보려면 &quot;tandem-cli sandbox create DIR&quot;로 시뮬레이션 PC를 만들고 &quot;--sandbox DIR&quot;을 추가하세요.</translation>
    </message>
    <message>
        <source>The step ran, but the PC is not yet as it should be.</source>
        <translation>단계를 실행했지만 PC가 아직 의도한 상태가 아닙니다.</translation>
    </message>
    <message>
        <source>Run the step again. Another program may have changed the same settings meanwhile.</source>
        <translation>단계를 다시 실행하세요. 그사이 다른 프로그램이 같은 설정을 변경했을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1</source>
        <extracomment>%1 = what is wrong</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli --help&quot; to see the commands and their options.</source>
        <translation>명령과 옵션을 보려면 &quot;tandem-cli --help&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli help %2&quot; to see its options and examples.</source>
        <extracomment>%2 = command</extracomment>
        <translation>옵션과 예제를 보려면 &quot;tandem-cli help %2&quot; 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%2&quot;?</source>
        <extracomment>%2 = suggestion</extracomment>
        <translation>&quot;%2&quot;을(를) 입력하려고 하셨습니까?</translation>
    </message>
    <message>
        <source>%1 is not in the form that Tandem expects.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1의 형식이 Tandem에 필요한 형식과 다릅니다.</translation>
    </message>
    <message>
        <source>Correct the file or move it away. Tandem has not changed it.</source>
        <translation>파일을 고치거나 다른 곳으로 옮기세요. Tandem은 이 파일을 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 경로는 파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>Name a file inside it.</source>
        <translation>그 안의 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1은(는) 텍스트 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <extracomment>%1 = file, %2 = size</extracomment>
        <translation>%1의 크기가 제한(%2)을 넘습니다.</translation>
    </message>
    <message>
        <source>Keep only the part that matters, and try again.</source>
        <translation>필요한 부분만 남기고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <extracomment>%1 = file, %2 = reason</extracomment>
        <translation>%1을(를) 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Check the name, and that you may open it.</source>
        <translation>이름이 맞는지, 열 권한이 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be used, because of the &quot;%2&quot; in its name.</source>
        <extracomment>%1 = folder, %2 = character</extracomment>
        <translation>%1 폴더는 이름에 있는 &quot;%2&quot; 때문에 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose a simpler name, such as C:\rocm-sdk.</source>
        <translation>C:\rocm-sdk처럼 더 단순한 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder on one of this PC&apos;s drives.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>&quot;%1&quot; 경로는 이 PC의 드라이브에 있는 폴더가 아닙니다.</translation>
    </message>
    <message>
        <source>Give a full path, such as C:\rocm-sdk.</source>
        <translation>C:\rocm-sdk처럼 전체 경로를 지정하세요.</translation>
    </message>
    <message>
        <source>Windows would not show the variables in %1.</source>
        <extracomment>%1 = registry key</extracomment>
        <translation>Windows에서 %1의 변수를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Restart the PC and try again. Nothing was changed.</source>
        <translation>PC를 다시 시작하고 다시 시도하세요. 변경된 내용은 없습니다.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Tandem.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 파일은 더 새로운 버전의 Tandem에서 작성되었습니다.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <extracomment>%1 = file, %2 = reason</extracomment>
        <translation>%1에 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Check that the drive has room, and that no other program or security software is holding it.</source>
        <translation>드라이브에 공간이 있는지, 다른 프로그램이나 보안 소프트웨어가 사용하고 있지 않은지 확인하세요.</translation>
    </message>
    <message>
        <source>There is no profile or file called &quot;%1&quot;.</source>
        <extracomment>%1 = name</extracomment>
        <translation>이름이 &quot;%1&quot;인 프로필이나 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Choose one of: %2.</source>
        <extracomment>%2 = choices</extracomment>
        <translation>다음 중 하나를 선택하세요: %2.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%3&quot;? The profiles are: %2.</source>
        <extracomment>%2 = choices, %3 = suggestion</extracomment>
        <translation>&quot;%3&quot;을(를) 입력하려고 하셨습니까? 프로필은 다음과 같습니다: %2.</translation>
    </message>
    <message>
        <source>A simulated PC is ready in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1에 시뮬레이션 PC가 준비되었습니다.</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 폴더가 비어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder, so that nothing is overwritten.</source>
        <translation>파일을 덮어쓰지 않도록 새 폴더나 빈 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>There is no sandbox in &quot;%1&quot;.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>&quot;%1&quot;에 샌드박스가 없습니다.</translation>
    </message>
    <message>
        <source>Make one with &quot;tandem-cli sandbox create DIR&quot;.</source>
        <translation>&quot;tandem-cli sandbox create DIR&quot;로 만드세요.</translation>
    </message>
    <message>
        <source>There is no usable Python on the real PC, so the sandbox unpacks its packages itself and leaves out pip and ROCm&apos;s own tests.</source>
        <translation>실제 PC에 사용할 수 있는 Python이 없어 샌드박스가 직접 패키지의 압축을 풀고, pip과 ROCm 자체 테스트는 생략합니다.</translation>
    </message>
    <message>
        <source>A GPU dock seems to be attached, but Windows shows no GPU in it.</source>
        <translation>GPU 도크가 연결된 것 같지만 그 안의 GPU가 Windows에 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Check the card&apos;s power leads and that it sits firmly. Switch the dock on, plug it into a USB4 port, and restart the PC.</source>
        <translation>카드의 전원 케이블을 확인하고 카드가 단단히 꽂혀 있는지 확인하세요. 도크의 전원을 켜고 USB4 포트에 연결한 후 PC를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>%1 is disabled in Windows.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 장치가 Windows에서 사용 안 함으로 설정되어 있습니다.</translation>
    </message>
    <message>
        <source>To use it, right-click it in Device Manager and choose Enable device.</source>
        <translation>사용하려면 장치 관리자에서 마우스 오른쪽 단추로 클릭하고 [디바이스 사용]을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is left out, as you chose.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>선택하신 대로 %1 장치는 제외합니다.</translation>
    </message>
    <message>
        <source>%1 will not work until Windows is restarted.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 장치는 Windows를 다시 시작해야 작동합니다.</translation>
    </message>
    <message>
        <source>Restart the PC, or untick this GPU to go on without it.</source>
        <translation>PC를 다시 시작하세요. 이 GPU 없이 계속하려면 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>Windows has no address space left for %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Windows에 %1용으로 할당할 주소 공간이 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>Turn on Above 4G Decoding in the firmware, and start the PC with the dock attached. Or untick this GPU to go on without it.</source>
        <translation>펌웨어에서 Above 4G Decoding을 켜고 도크를 연결한 채로 PC를 시작하세요. 이 GPU 없이 계속하려면 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>Windows shows %1, but no HIP runtime on this PC lists it.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 장치는 Windows에는 표시되지만 이 PC의 어떤 HIP 런타임에도 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Update the AMD driver. The runtime that Tandem installs may be new enough to know it.</source>
        <translation>AMD 드라이버를 업데이트하세요. Tandem이 설치하는 런타임은 더 새로운 버전이어서 이 GPU를 인식할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Windows reports a problem with %1 (code %2).</source>
        <extracomment>%1 = GPU, %2 = code</extracomment>
        <translation>Windows에서 %1의 문제를 보고했습니다(코드 %2).</translation>
    </message>
    <message>
        <source>Restart the PC; if that does not help, reinstall the AMD driver. Or untick this GPU to go on without it.</source>
        <translation>PC를 다시 시작하고, 그래도 해결되지 않으면 AMD 드라이버를 다시 설치하세요. 이 GPU 없이 계속하려면 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>%1 is not in Tandem&apos;s catalogue, and no runtime has named its architecture.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 장치는 Tandem의 카탈로그에 없으며, 아키텍처를 알려 준 런타임도 없습니다.</translation>
    </message>
    <message>
        <source>Update the AMD driver and detect again, or paste the output of hipInfo.</source>
        <translation>AMD 드라이버를 업데이트하고 다시 감지하거나, hipInfo의 출력을 붙여넣으세요.</translation>
    </message>
    <message>
        <source>ROCm on Windows does not support %1 (%2), so it is left unticked.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>Windows용 ROCm은 %1(%2) 장치를 지원하지 않으므로 선택하지 않았습니다.</translation>
    </message>
    <message>
        <source>Programs with a Vulkan mode, such as llama.cpp, can still use it.</source>
        <translation>llama.cpp처럼 Vulkan 모드가 있는 프로그램에서는 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>This text is not a list of GPUs that Tandem can read.</source>
        <translation>이 텍스트는 Tandem이 읽을 수 있는 GPU 목록이 아닙니다.</translation>
    </message>
    <message>
        <source>%1 has more than %2 of lines about GPUs.</source>
        <extracomment>%1 = file, %2 = size</extracomment>
        <translation>%1에서 GPU에 관한 줄의 분량이 제한(%2)을 넘습니다.</translation>
    </message>
    <message>
        <source>Keep one listing of the GPUs, and try again.</source>
        <translation>GPU 목록을 하나만 남기고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>This text lists no AMD GPU.</source>
        <translation>이 텍스트에는 AMD GPU가 없습니다.</translation>
    </message>
    <message>
        <source>Update the AMD driver, and check that HIP_VISIBLE_DEVICES is not hiding the GPU.</source>
        <translation>AMD 드라이버를 업데이트하고, HIP_VISIBLE_DEVICES가 GPU를 숨기고 있지 않은지 확인하세요.</translation>
    </message>
    <message>
        <source>No GPU is ticked, so there is nothing to set up.</source>
        <translation>선택한 GPU가 없어 설정할 것이 없습니다.</translation>
    </message>
    <message>
        <source>Tick one in the wizard, or name it with --gpus and its PCI address.</source>
        <translation>마법사에서 GPU를 선택하거나 --gpus에 PCI 주소를 지정하세요.</translation>
    </message>
    <message>
        <source>There is no HIP runtime to ask yet, so the GPUs were identified from Tandem&apos;s catalogue.</source>
        <translation>아직 조회할 HIP 런타임이 없어 Tandem의 카탈로그로 GPU를 식별했습니다.</translation>
    </message>
    <message>
        <source>The split layout needs an iGPU and a dGPU, both ticked.</source>
        <translation>분리 구성을 사용하려면 iGPU와 dGPU가 있어야 하고 둘 다 선택해야 합니다.</translation>
    </message>
    <message>
        <source>Choose the unified layout.</source>
        <translation>통합 구성을 선택하세요.</translation>
    </message>
    <message>
        <source>The split layout needs AMD&apos;s HIP SDK, which is not installed.</source>
        <translation>분리 구성에 필요한 AMD HIP SDK가 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Choose the unified layout, which needs no SDK, or install it from %1</source>
        <extracomment>%1 = link</extracomment>
        <translation>SDK가 필요 없는 통합 구성을 선택하거나 다음 주소에서 SDK를 받아 설치하세요: %1</translation>
    </message>
    <message>
        <source>The split layout cannot use %1, because its runtime compiler (hiprtc) is not installed.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1의 런타임 컴파일러(hiprtc)가 설치되어 있지 않아 분리 구성에 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose the unified layout, or add that component with the SDK&apos;s installer.</source>
        <translation>통합 구성을 선택하거나 SDK 설치 프로그램으로 그 구성 요소를 추가하세요.</translation>
    </message>
    <message>
        <source>A call to %1 failed.</source>
        <extracomment>%1 = function</extracomment>
        <translation>%1 호출에 실패했습니다.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, and try again. If it keeps failing, update the AMD driver.</source>
        <translation>GPU를 사용하는 다른 프로그램을 닫고 다시 시도하세요. 계속 실패하면 AMD 드라이버를 업데이트하세요.</translation>
    </message>
    <message>
        <source>%2 was loaded in place of %1.</source>
        <extracomment>%1 = file, %2 = other file</extracomment>
        <translation>%1 대신 %2 파일이 로드되었습니다.</translation>
    </message>
    <message>
        <source>Something on this PC redirects that file. Look for DLL redirection or compatibility software.</source>
        <translation>이 PC의 무언가가 그 파일을 리디렉션하고 있습니다. DLL 리디렉션이나 호환성 소프트웨어가 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>%1 ran a kernel through %2, and all %3 results are right.</source>
        <extracomment>%1 = GPU, %2 = ROCm stack, %3 = number</extracomment>
        <translation>%1에서 %2 기반으로 커널을 실행했으며, 결과 %3개가 모두 올바릅니다.</translation>
    </message>
    <message>
        <source>%1 could not compile the test kernel.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1에서 테스트 커널을 컴파일하지 못했습니다.</translation>
    </message>
    <message>
        <source>This release may not know the GPU. Install a newer one, or choose the other layout.</source>
        <translation>이 릴리스가 GPU를 인식하지 못하는 것일 수 있습니다. 더 새로운 릴리스를 설치하거나 다른 구성을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 computed %2 of %3 results wrongly.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>%1의 계산 결과 %3개 중 %2개가 틀렸습니다.</translation>
    </message>
    <message>
        <source>Do not rely on this GPU yet. Undo any overclock or undervolt, update the AMD driver, and validate again.</source>
        <translation>아직 이 GPU를 신뢰하지 마세요. 오버클럭이나 언더볼팅을 해제하고 AMD 드라이버를 업데이트한 후 다시 검증하세요.</translation>
    </message>
    <message>
        <source>%2 does not list %1.</source>
        <extracomment>%1 = GPU, %2 = ROCm stack</extracomment>
        <translation>%2의 목록에 %1 장치가 없습니다.</translation>
    </message>
    <message>
        <source>Check that the GPU is attached, update the AMD driver, and restart the PC.</source>
        <translation>GPU가 연결되어 있는지 확인하고 AMD 드라이버를 업데이트한 후 PC를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>%1 crashed.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1이(가) 비정상 종료되었습니다.</translation>
    </message>
    <message>
        <source>Update or reinstall the AMD driver, and restart the PC. If detection keeps failing, paste the output of hipInfo.</source>
        <translation>AMD 드라이버를 업데이트하거나 다시 설치한 후 PC를 다시 시작하세요. 감지에 계속 실패하면 hipInfo의 출력을 붙여넣으세요.</translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1의 응답이 멈췄습니다.</translation>
    </message>
    <message>
        <source>Restart the PC, and update the AMD driver. If detection keeps failing, paste the output of hipInfo.</source>
        <translation>PC를 다시 시작하고 AMD 드라이버를 업데이트하세요. 감지에 계속 실패하면 hipInfo의 출력을 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Tandem&apos;s own %1 could not be started.</source>
        <extracomment>%1 = file</extracomment>
        <translation>Tandem에 포함된 %1 프로그램을 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>Reinstall Tandem, and check that security software has not removed the file.</source>
        <translation>Tandem을 다시 설치하고, 보안 소프트웨어가 파일을 제거하지 않았는지 확인하세요.</translation>
    </message>
    <message>
        <source>Look in Windows Security, under App &amp; browser control, or ask your administrator.</source>
        <translation>Windows 보안의 [앱 및 브라우저 컨트롤]을 확인하거나 관리자에게 문의하세요.</translation>
    </message>
    <message>
        <source>%1 could not be loaded.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1을(를) 로드할 수 없습니다.</translation>
    </message>
    <message>
        <source>Install the latest Visual C++ Redistributable and AMD driver. If that does not help, reinstall this part of ROCm.</source>
        <translation>최신 Visual C++ 재배포 가능 패키지와 AMD 드라이버를 설치하세요. 그래도 해결되지 않으면 ROCm의 이 구성 요소를 다시 설치하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be passed safely to a batch file, because Command Prompt would act on characters in it.</source>
        <extracomment>%1 = argument</extracomment>
        <translation>&quot;%1&quot; 인수에는 명령 프롬프트가 특수하게 처리하는 문자가 있어 배치 파일에 안전하게 전달할 수 없습니다.</translation>
    </message>
    <message>
        <source>Open a terminal on this GPU, and start the batch file there.</source>
        <translation>이 GPU에서 터미널을 열고 거기서 배치 파일을 시작하세요.</translation>
    </message>
    <message>
        <source>%1 was the address of %2, but now belongs to %3.</source>
        <extracomment>%1 = address, %2 = GPU, %3 = other GPU</extracomment>
        <translation>%1 주소는 %2의 주소였지만 지금은 %3의 주소입니다.</translation>
    </message>
    <message>
        <source>Use igpu or dgpu, or run the Install step again so that Tandem learns the new addresses.</source>
        <translation>igpu 또는 dgpu를 사용하거나, Tandem이 새 주소를 인식하도록 설치 단계를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean any of: %2.</source>
        <extracomment>%1 = name, %2 = choices</extracomment>
        <translation>&quot;%1&quot;에 해당하는 GPU가 여러 개입니다: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a GPU.</source>
        <extracomment>%1 = name</extracomment>
        <translation>&quot;%1&quot; 값으로는 GPU를 지정할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not a dGPU.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 장치는 dGPU가 아닙니다.</translation>
    </message>
    <message>
        <source>Use &quot;tandem-cli run --gpu igpu&quot;, or open a terminal on it from Tandem.</source>
        <translation>&quot;tandem-cli run --gpu igpu&quot;를 사용하거나, Tandem에서 이 GPU의 터미널을 여세요.</translation>
    </message>
    <message>
        <source>This PC has no AMD GPU that matches &quot;%1&quot;.</source>
        <extracomment>%1 = name</extracomment>
        <translation>이 PC에는 &quot;%1&quot;에 해당하는 AMD GPU가 없습니다.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli detect&quot; to see its GPUs, and check that any dock is attached.</source>
        <translation>&quot;tandem-cli detect&quot;를 실행하여 GPU 목록을 보고, 도크를 사용한다면 연결되어 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>%1 was set up, but is not attached now.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 장치는 설정되어 있지만 지금은 연결되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The script was written for %1, but this GPU now uses %2.</source>
        <extracomment>%1 = folder, %2 = ROCm stack</extracomment>
        <translation>이 스크립트는 %1용으로 작성되었지만 지금 이 GPU는 %2을(를) 사용합니다.</translation>
    </message>
    <message>
        <source>Run the dGPU helper step again.</source>
        <translation>dGPU 도우미 단계를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>No dGPU is ticked, so no scripts are needed.</source>
        <translation>선택한 dGPU가 없어 스크립트가 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>activate-dgpu and deactivate-dgpu are in %1. They switch one shell to the dGPU on %2, and back.</source>
        <extracomment>%1 = folder, %2 = ROCm stack</extracomment>
        <translation>activate-dgpu와 deactivate-dgpu는 %1에 있습니다. 셸 하나를 %2 기반의 dGPU로 전환하고 다시 되돌리는 스크립트입니다.</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; was not found.</source>
        <extracomment>%1 = program</extracomment>
        <translation>&quot;%1&quot; 프로그램을 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>Check its name, or give its full path.</source>
        <translation>이름을 확인하거나 전체 경로를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <extracomment>%1 = program</extracomment>
        <translation>%1을(를) 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>Check that it is a program, and that you may run it.</source>
        <translation>프로그램이 맞는지, 실행할 권한이 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>A terminal could not be opened.</source>
        <translation>터미널을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Open one yourself, and use &quot;tandem-cli run&quot; or activate-dgpu in it.</source>
        <translation>터미널을 직접 열고 &quot;tandem-cli run&quot; 또는 activate-dgpu를 사용하세요.</translation>
    </message>
    <message>
        <source>Run the Install step with this GPU ticked.</source>
        <translation>이 GPU를 선택하고 설치 단계를 실행하세요.</translation>
    </message>
    <message>
        <source>The package index %1 did not answer.</source>
        <extracomment>%1 = index</extracomment>
        <translation>패키지 인덱스 %1에서 응답이 없습니다.</translation>
    </message>
    <message>
        <source>Check the internet connection and any proxy, then try again.</source>
        <translation>인터넷 연결과 프록시를 확인한 후 다시 시도하세요.</translation>
    </message>
    <message>
        <source>pip reported success, but these are not installed: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>pip은 성공했다고 보고했지만 다음 패키지가 설치되어 있지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Try again, or use another index.</source>
        <translation>다시 시도하거나 다른 인덱스를 사용하세요.</translation>
    </message>
    <message>
        <source>The install folder %1 has a space in its name, which some ROCm tools mishandle.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>설치 폴더 %1의 이름에 공백이 있습니다. 일부 ROCm 도구는 이를 제대로 처리하지 못합니다.</translation>
    </message>
    <message>
        <source>A folder such as C:\rocm-sdk is safer.</source>
        <translation>C:\rocm-sdk 같은 폴더가 더 안전합니다.</translation>
    </message>
    <message>
        <source>The install folder %1 has characters outside plain English, which some ROCm libraries mishandle.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>설치 폴더 %1의 이름에 한글 등 기본 영문 이외의 문자가 있습니다. 일부 ROCm 라이브러리는 이를 제대로 처리하지 못합니다.</translation>
    </message>
    <message>
        <source>The proxy could not be used to reach %1.</source>
        <extracomment>%1 = index</extracomment>
        <translation>프록시를 통해 %1에 연결할 수 없습니다.</translation>
    </message>
    <message>
        <source>Correct Windows&apos; proxy settings, or the HTTPS_PROXY and ALL_PROXY variables, which overrule them.</source>
        <translation>Windows의 프록시 설정이나, 그보다 우선하는 HTTPS_PROXY 및 ALL_PROXY 변수를 고치세요.</translation>
    </message>
    <message>
        <source>&quot;rocm-sdk %1&quot; failed.</source>
        <extracomment>%1 = command</extracomment>
        <translation>&quot;rocm-sdk %1&quot; 명령이 실패했습니다.</translation>
    </message>
    <message>
        <source>Its last lines say why. Update the AMD driver if they mention a device, then install again.</source>
        <translation>출력의 마지막 부분에 이유가 나와 있습니다. 장치(device)가 언급되어 있으면 AMD 드라이버를 업데이트하세요. 그런 다음 다시 설치하세요.</translation>
    </message>
    <message>
        <source>&quot;rocm-sdk %1&quot; passed.</source>
        <extracomment>%1 = command</extracomment>
        <translation>&quot;rocm-sdk %1&quot; 검사를 통과했습니다.</translation>
    </message>
    <message>
        <source>The venv has ROCm %1, which cannot be completed for these GPUs, so it will change to %2.</source>
        <extracomment>%1 = version, %2 = other version</extracomment>
        <translation>venv의 ROCm %1 버전은 이 GPU에 맞게 보완할 수 없으므로 %2 버전으로 바뀝니다.</translation>
    </message>
    <message>
        <source>A ROCm PyTorch in it changes to match. To keep that venv as it is, choose another install folder.</source>
        <translation>그 안의 ROCm용 PyTorch도 맞는 버전으로 바뀝니다. 그 venv를 그대로 두려면 다른 설치 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted.</source>
        <extracomment>%1 = index</extracomment>
        <translation>%1의 인증서를 신뢰할 수 없습니다.</translation>
    </message>
    <message>
        <source>Check the PC&apos;s clock. On a company network, or with antivirus that inspects traffic, ask for its root certificate to be installed.</source>
        <translation>PC의 시계를 확인하세요. 회사 네트워크이거나 트래픽을 검사하는 바이러스 백신을 사용한다면 해당 루트 인증서의 설치를 요청하세요.</translation>
    </message>
    <message>
        <source>The Python in %1 no longer runs. It will be mended, and its packages kept.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1의 Python이 더 이상 실행되지 않습니다. 패키지는 유지하면서 복구합니다.</translation>
    </message>
    <message>
        <source>The Python environment %1 could not be created.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1에 Python 환경을 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Check that you may write to that folder, or choose another.</source>
        <translation>그 폴더에 쓰기 권한이 있는지 확인하거나 다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>There is no working ROCm in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1에 작동하는 ROCm이 없습니다.</translation>
    </message>
    <message>
        <source>Run the Install step first.</source>
        <translation>먼저 설치 단계를 실행하세요.</translation>
    </message>
    <message>
        <source>%1 has no suitable release of %2.</source>
        <extracomment>%1 = index, %2 = package</extracomment>
        <translation>%1에 적합한 %2 릴리스가 없습니다.</translation>
    </message>
    <message>
        <source>An earlier install in %1 did not finish. Its unfinished packages will be reinstalled, and your own kept.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1에서 이전 설치가 끝나지 않았습니다. 설치가 끝나지 않은 패키지는 다시 설치하고, 직접 추가한 패키지는 유지합니다.</translation>
    </message>
    <message>
        <source>These packages are not whole, and will be reinstalled: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>다음 패키지는 온전하지 않아 다시 설치합니다: %1.</translation>
    </message>
    <message>
        <source>The Python %2 in %1 no longer runs, and will be replaced by %3. Compiled packages that you added will have to be reinstalled.</source>
        <extracomment>%1 = folder, %2 = version, %3 = other version</extracomment>
        <translation>%1의 Python %2 버전이 더 이상 실행되지 않아 %3 버전으로 바꿉니다. 직접 추가한 패키지 중 컴파일된 것은 다시 설치해야 합니다.</translation>
    </message>
    <message>
        <source>To keep them working, install Python %2 again first.</source>
        <extracomment>%2 = version</extracomment>
        <translation>그 패키지를 계속 사용하려면 먼저 Python %2 버전을 다시 설치하세요.</translation>
    </message>
    <message>
        <source>ROCm %1 will be replaced by %2, once all of it has been downloaded.</source>
        <extracomment>%1 = version, %2 = other version</extracomment>
        <translation>다운로드가 모두 끝나면 ROCm %1 버전을 %2 버전으로 바꿉니다.</translation>
    </message>
    <message>
        <source>The installed PyTorch has no kernels for %1.</source>
        <extracomment>%1 = target</extracomment>
        <translation>설치된 PyTorch에 %1용 커널이 없습니다.</translation>
    </message>
    <message>
        <source>Run the Install step with this GPU and PyTorch ticked (install --torch).</source>
        <translation>이 GPU와 PyTorch를 선택하고 설치 단계를 실행하세요(install --torch).</translation>
    </message>
    <message>
        <source>Tandem would put its own Python in %1, but that folder holds someone else&apos;s files.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>Tandem 전용 Python을 %1에 설치하려고 하지만 그 폴더에 다른 파일이 들어 있습니다.</translation>
    </message>
    <message>
        <source>Choose another install folder, or install Python yourself.</source>
        <translation>다른 설치 폴더를 선택하거나 Python을 직접 설치하세요.</translation>
    </message>
    <message>
        <source>%1 has PyTorch, but not for Python %2.</source>
        <extracomment>%1 = index, %2 = version</extracomment>
        <translation>%1에 PyTorch는 있지만 Python %2용은 없습니다.</translation>
    </message>
    <message>
        <source>Make the venv with a Python that it serves, such as 3.12, or install without PyTorch.</source>
        <translation>3.12 등 지원되는 Python으로 venv를 만들거나 PyTorch 없이 설치하세요.</translation>
    </message>
    <message>
        <source>PyTorch stopped with an error on %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>PyTorch가 %1에서 오류로 중지되었습니다.</translation>
    </message>
    <message>
        <source>Its last lines say why. If they name a missing file or kernel, run the Install step with PyTorch ticked.</source>
        <translation>출력의 마지막 부분에 이유가 나와 있습니다. 파일이나 커널이 없다고 나오면 PyTorch를 선택하고 설치 단계를 실행하세요.</translation>
    </message>
    <message>
        <source>PyTorch %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>PyTorch %1 버전이 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>Run the Install step with PyTorch ticked (install --torch), which replaces it.</source>
        <translation>PyTorch를 선택하고 설치 단계를 실행하면(install --torch) 교체됩니다.</translation>
    </message>
    <message>
        <source>PyTorch could not be tried on this PC.</source>
        <translation>이 PC에서는 PyTorch를 테스트할 수 없었습니다.</translation>
    </message>
    <message>
        <source>PyTorch %1 does not go with %2.</source>
        <extracomment>%1 = version, %2 = packages</extracomment>
        <translation>PyTorch %1 버전은 %2과(와) 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Run the Install step with PyTorch ticked (install --torch), which installs a matching set.</source>
        <translation>PyTorch를 선택하고 설치 단계를 실행하면(install --torch) 서로 맞는 조합이 설치됩니다.</translation>
    </message>
    <message>
        <source>PyTorch does not find %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>PyTorch가 %1 장치를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>Update the AMD driver, restart, and test again.</source>
        <translation>AMD 드라이버를 업데이트하고 PC를 다시 시작한 후 다시 테스트하세요.</translation>
    </message>
    <message>
        <source>Do not trust results from this GPU. Undo any overclock, update the driver, and test again.</source>
        <translation>이 GPU의 결과를 신뢰하지 마세요. 오버클럭을 해제하고 드라이버를 업데이트한 후 다시 테스트하세요.</translation>
    </message>
    <message>
        <source>The Python in %1 does not run, or is not a 64-bit one.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1의 Python이 실행되지 않거나 64비트가 아닙니다.</translation>
    </message>
    <message>
        <source>Have that app make its venv again, then come back.</source>
        <translation>그 앱에서 venv를 다시 만든 후 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1이(가) 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>%1 is installed, and works once Windows has restarted.</source>
        <extracomment>%1 = program</extracomment>
        <translation>%1 설치가 완료되었으며, Windows를 다시 시작하면 작동합니다.</translation>
    </message>
    <message>
        <source>Restart the PC.</source>
        <translation>PC를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>winget could not install %1.</source>
        <extracomment>%1 = program</extracomment>
        <translation>winget이 %1 설치에 실패했습니다.</translation>
    </message>
    <message>
        <source>Its last lines say why. You can also install it yourself, from %2</source>
        <extracomment>%2 = link</extracomment>
        <translation>출력의 마지막 부분에 이유가 나와 있습니다. 다음 주소에서 받아 직접 설치할 수도 있습니다: %2</translation>
    </message>
    <message>
        <source>winget, Windows&apos; package manager, is not on this PC.</source>
        <translation>이 PC에 Windows 패키지 관리자인 winget이 없습니다.</translation>
    </message>
    <message>
        <source>Install the program yourself, from %1</source>
        <extracomment>%1 = link</extracomment>
        <translation>다음 주소에서 프로그램을 받아 직접 설치하세요: %1</translation>
    </message>
    <message>
        <source>No downloaded files are kept.</source>
        <translation>보관 중인 다운로드 파일이 없습니다.</translation>
    </message>
    <message>
        <source>%1 will be deleted for good, which frees %2.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>%1 폴더를 영구 삭제하여 %2의 공간을 확보합니다.</translation>
    </message>
    <message>
        <source>%1 was not made by Tandem, so it stays as it is.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 항목은 Tandem이 만든 것이 아니므로 그대로 둡니다.</translation>
    </message>
    <message>
        <source>%1 is deleted, which freed %2.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>%1 폴더를 삭제하여 %2의 공간을 확보했습니다.</translation>
    </message>
    <message>
        <source>Nothing of Tandem&apos;s is installed.</source>
        <translation>Tandem이 설치한 항목이 없습니다.</translation>
    </message>
    <message>
        <source>%1 also holds packages that you added, and they go with it: %2.</source>
        <extracomment>%1 = folder, %2 = packages</extracomment>
        <translation>%1에는 직접 추가한 패키지도 있으며, 함께 삭제됩니다: %2.</translation>
    </message>
    <message>
        <source>To keep them, roll back instead.</source>
        <translation>이 패키지를 유지하려면 대신 롤백하세요.</translation>
    </message>
    <message>
        <source>%1 stays, because the venv that stays runs on it.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>남겨 두는 venv를 실행하는 데 필요하므로 %1도 그대로 둡니다.</translation>
    </message>
    <message>
        <source>All that Tandem installed is removed.</source>
        <translation>Tandem이 설치한 항목을 모두 제거했습니다.</translation>
    </message>
    <message>
        <source>The program used the integrated GPU, although there is a discrete one.</source>
        <translation>외장 GPU가 있는데도 프로그램이 내장 GPU를 사용했습니다.</translation>
    </message>
    <message>
        <source>The program has no code for the GPU&apos;s architecture.</source>
        <translation>프로그램에 이 GPU의 아키텍처용 코드가 없습니다.</translation>
    </message>
    <message>
        <source>Install a build that has the GPU&apos;s gfx target, or rebuild with it in GPU_TARGETS. Where ROCm lacks the target, use a Vulkan build.</source>
        <translation>이 GPU의 gfx 대상이 포함된 빌드를 설치하거나, GPU_TARGETS에 그 대상을 넣어 다시 빌드하세요. ROCm에 그 대상이 없으면 Vulkan 빌드를 사용하세요.</translation>
    </message>
    <message>
        <source>rocBLAS or hipBLASLt has no kernel files for the GPU&apos;s architecture.</source>
        <translation>rocBLAS 또는 hipBLASLt에 이 GPU의 아키텍처용 커널 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Use a ROCm release that has the target. If it is the integrated GPU&apos;s, hide that GPU from the program.</source>
        <translation>그 대상이 포함된 ROCm 릴리스를 사용하세요. 내장 GPU의 대상이라면 그 GPU가 프로그램에 보이지 않게 하세요.</translation>
    </message>
    <message>
        <source>This PC has %1. Use a ROCm release that has the target, such as &quot;rocm[libraries,%3]&quot; from %4, or hide the GPU that lacks it.</source>
        <extracomment>%1 = GPUs, %3 = extras, %4 = index</extracomment>
        <translation>이 PC의 GPU는 %1입니다. %4의 &quot;rocm[libraries,%3]&quot;처럼 그 대상이 포함된 ROCm 릴리스를 사용하거나, 커널이 없는 GPU를 숨기세요.</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION relabels every GPU, so one of them gets code that it cannot run.</source>
        <translation>HSA_OVERRIDE_GFX_VERSION이 모든 GPU의 아키텍처 표시를 바꾸므로 그중 하나가 실행할 수 없는 코드를 받습니다.</translation>
    </message>
    <message>
        <source>Remove the variable, or run one process for each GPU, with its own value.</source>
        <translation>이 변수를 제거하거나, GPU마다 그에 맞는 값으로 프로세스를 하나씩 실행하세요.</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION is set, but it does nothing on Windows.</source>
        <translation>HSA_OVERRIDE_GFX_VERSION이 설정되어 있지만 Windows에서는 효과가 없습니다.</translation>
    </message>
    <message>
        <source>A visibility variable hides the GPU from the program.</source>
        <translation>GPU 표시 여부를 정하는 변수가 프로그램에서 GPU를 숨기고 있습니다.</translation>
    </message>
    <message>
        <source>The same GPU has different numbers in different programs.</source>
        <translation>같은 GPU의 번호가 프로그램마다 다릅니다.</translation>
    </message>
    <message>
        <source>Go by the PCI address, not the number. &quot;tandem-cli run --gpu ADDRESS -- PROGRAM&quot; works the number out at each start.</source>
        <translation>번호 대신 PCI 주소를 기준으로 하세요. &quot;tandem-cli run --gpu ADDRESS -- PROGRAM&quot;은 시작할 때마다 번호를 알아냅니다.</translation>
    </message>
    <message>
        <source>HIP started, but found no GPU.</source>
        <translation>HIP이 시작되었지만 GPU를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The AMD driver is too old for this program&apos;s ROCm.</source>
        <translation>AMD 드라이버가 이 프로그램의 ROCm에 비해 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Update the AMD driver, and restart the PC.</source>
        <translation>AMD 드라이버를 업데이트하고 PC를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>The driver&apos;s HIP runtime in System32 is loaded instead of the program&apos;s own.</source>
        <translation>프로그램 자체의 HIP 런타임 대신 System32에 있는 드라이버의 HIP 런타임이 로드됩니다.</translation>
    </message>
    <message>
        <source>Copy the program&apos;s own amdhip64_7.dll, amd_comgr.dll and rocm_kpack.dll into the folder of its .exe. Changing PATH does not help.</source>
        <translation>프로그램 자체의 amdhip64_7.dll, amd_comgr.dll, rocm_kpack.dll을 .exe 파일이 있는 폴더에 복사하세요. PATH를 바꿔도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>A ROCm library that the program needs could not be found.</source>
        <translation>프로그램에 필요한 ROCm 라이브러리를 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>Add the bin folder of the matching ROCm to the program&apos;s PATH and open a new terminal, or copy its DLLs beside the program.</source>
        <translation>프로그램에 맞는 ROCm의 bin 폴더를 PATH에 추가하고 새 터미널을 열거나, 그 DLL을 프로그램과 같은 폴더에 복사하세요.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ runtime is missing or too old.</source>
        <translation>Microsoft C++ 런타임이 없거나 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Smart App Control, or your organisation&apos;s policy, blocked an unsigned file.</source>
        <translation>스마트 앱 컨트롤 또는 조직의 정책이 서명되지 않은 파일을 차단했습니다.</translation>
    </message>
    <message>
        <source>Only turning Smart App Control off is known to help. That lowers this PC&apos;s protection, so the choice is yours. On a managed PC, ask its administrator.</source>
        <translation>알려진 해결 방법은 스마트 앱 컨트롤을 끄는 것뿐입니다. 이 PC의 보호 수준이 낮아지므로 직접 판단하세요. 조직에서 관리하는 PC라면 관리자에게 문의하세요.</translation>
    </message>
    <message>
        <source>The GPU hung or faulted, and its work was aborted. The text does not show why.</source>
        <translation>GPU가 멈추거나 오류를 일으켜 작업이 중단되었습니다. 이 텍스트로는 이유를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Try smaller batches or another driver release. For work that is simply long, AMD advises a larger TdrDelay.</source>
        <translation>배치 크기를 줄이거나 다른 드라이버 릴리스를 사용해 보세요. AMD는 단순히 오래 걸리는 작업에는 TdrDelay를 늘리도록 권장합니다.</translation>
    </message>
    <message>
        <source>The HIP compiler found no C++ standard library. MIOpen needs one even when you compile nothing yourself.</source>
        <translation>HIP 컴파일러가 C++ 표준 라이브러리를 찾지 못했습니다. 직접 컴파일하는 것이 없어도 MIOpen에는 이 라이브러리가 필요합니다.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ library is newer than this ROCm&apos;s compiler understands.</source>
        <translation>Microsoft C++ 라이브러리가 너무 최신이어서 이 ROCm의 컴파일러가 처리하지 못합니다.</translation>
    </message>
    <message>
        <source>Choose an older MSVC toolset, such as 14.44, or use a newer ROCm.</source>
        <translation>14.44 등 이전 MSVC 도구 집합을 선택하거나 더 새로운 ROCm을 사용하세요.</translation>
    </message>
    <message>
        <source>HIP_PATH points at one ROCm while the compiler of another one runs.</source>
        <translation>HIP_PATH가 가리키는 ROCm과 실행되는 컴파일러의 ROCm이 서로 다릅니다.</translation>
    </message>
    <message>
        <source>The installed PyTorch is built for the CPU or for NVIDIA, not for ROCm.</source>
        <translation>설치된 PyTorch는 ROCm용이 아니라 CPU 또는 NVIDIA용 빌드입니다.</translation>
    </message>
    <message>
        <source>torch and torchvision or torchaudio come from different builds.</source>
        <translation>torch와 torchvision 또는 torchaudio의 빌드가 서로 다릅니다.</translation>
    </message>
    <message>
        <source>Install all three again in one command, from one index and one release.</source>
        <translation>세 패키지를 같은 인덱스의 같은 릴리스에서 명령 하나로 다시 설치하세요.</translation>
    </message>
    <message>
        <source>This PyTorch was built without torch.distributed, and a library expects it.</source>
        <translation>이 PyTorch는 torch.distributed 없이 빌드되었는데, 이를 필요로 하는 라이브러리가 있습니다.</translation>
    </message>
    <message>
        <source>Update that library to a version that checks for it, or use a PyTorch that has it. For several GPUs, run one process on each.</source>
        <translation>그 라이브러리를 torch.distributed가 있는지 확인하는 버전으로 업데이트하거나, 이 기능이 포함된 PyTorch를 사용하세요. GPU가 여러 개이면 각각 프로세스를 하나씩 실행하세요.</translation>
    </message>
    <message>
        <source>There is no package for this version of Python.</source>
        <translation>이 버전의 Python용 패키지가 없습니다.</translation>
    </message>
    <message>
        <source>Make the venv again with a version that the index serves. &quot;py -3.12 -m venv&quot; is the safest choice.</source>
        <translation>인덱스가 지원하는 버전으로 venv를 다시 만드세요. &quot;py -3.12 -m venv&quot;가 가장 안전합니다.</translation>
    </message>
    <message>
        <source>This package index has nothing for your system or your GPU&apos;s family.</source>
        <translation>이 패키지 인덱스에는 사용 중인 시스템이나 GPU 제품군용 패키지가 없습니다.</translation>
    </message>
    <message>
        <source>A path is longer than the 260 characters that Windows allows by default.</source>
        <translation>경로가 Windows의 기본 제한인 260자보다 깁니다.</translation>
    </message>
    <message>
        <source>Enable long paths in Windows, or use short folders for the install and for TEMP.</source>
        <translation>Windows에서 긴 경로를 사용하도록 설정하거나, 설치 폴더와 TEMP에 짧은 경로를 사용하세요.</translation>
    </message>
    <message>
        <source>The download could not get through the proxy.</source>
        <translation>프록시를 통해 다운로드할 수 없습니다.</translation>
    </message>
    <message>
        <source>Correct or clear HTTPS_PROXY, ALL_PROXY, the proxy in pip.ini, or Windows&apos; proxy setting. A proxy&apos;s own address usually starts with http://.</source>
        <translation>HTTPS_PROXY, ALL_PROXY, pip.ini의 프록시 또는 Windows의 프록시 설정을 고치거나 지우세요. 프록시 자체의 주소는 대개 http://로 시작합니다.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted.</source>
        <translation>서버의 인증서를 신뢰할 수 없습니다.</translation>
    </message>
    <message>
        <source>Check this PC&apos;s clock. If a company gateway or an antivirus inspects your traffic, give pip its root certificate with --cert. Keep verification on.</source>
        <translation>이 PC의 시계를 확인하세요. 회사 게이트웨이나 바이러스 백신이 트래픽을 검사한다면 --cert로 pip에 그 루트 인증서를 지정하세요. 인증서 확인은 끄지 마세요.</translation>
    </message>
    <message>
        <source>A drive ran out of space.</source>
        <translation>드라이브의 공간이 부족합니다.</translation>
    </message>
    <message>
        <source>Free some space. Downloads are unpacked in TEMP and kept in pip&apos;s cache, so the system drive needs room too.</source>
        <translation>공간을 확보하세요. 다운로드한 파일은 TEMP에서 압축이 풀리고 pip 캐시에 보관되므로 시스템 드라이브에도 공간이 필요합니다.</translation>
    </message>
    <message>
        <source>A downloaded package does not match its checksum. Usually the download was cut off.</source>
        <translation>다운로드한 패키지가 체크섬과 일치하지 않습니다. 대개 다운로드가 중간에 끊긴 경우입니다.</translation>
    </message>
    <message>
        <source>Download it again with --no-cache-dir. Do not turn the check off.</source>
        <translation>--no-cache-dir을 붙여 다시 다운로드하세요. 검사는 끄지 마세요.</translation>
    </message>
    <message>
        <source>The Python environment was moved after it was made, and its launchers still hold the old path.</source>
        <translation>Python 환경을 만든 후 위치를 옮겨서 실행 파일에 이전 경로가 남아 있습니다.</translation>
    </message>
    <message>
        <source>Make the environment again where it is now, or reinstall the ROCm packages with &quot;python -m pip install --force-reinstall&quot;.</source>
        <translation>현재 위치에 환경을 다시 만들거나 &quot;python -m pip install --force-reinstall&quot;로 ROCm 패키지를 다시 설치하세요.</translation>
    </message>
    <message>
        <source>A ROCm tool cut a path at a space.</source>
        <translation>ROCm 도구가 경로를 공백에서 잘랐습니다.</translation>
    </message>
    <message>
        <source>Make the environment in a folder that has no space anywhere in its path.</source>
        <translation>경로 어디에도 공백이 없는 폴더에 환경을 만드세요.</translation>
    </message>
    <message>
        <source>A library could not open a file whose path has letters outside ASCII.</source>
        <translation>경로에 한글 등 ASCII 이외의 문자가 있는 파일을 라이브러리가 열지 못했습니다.</translation>
    </message>
    <message>
        <source>Try pointing MIOPEN_CUSTOM_CACHE_DIR and TEMP at a folder with a plain name, such as C:\Temp. No fix is confirmed.</source>
        <translation>MIOPEN_CUSTOM_CACHE_DIR과 TEMP를 C:\Temp 같은 영문 이름의 폴더로 지정해 보세요. 확인된 해결 방법은 없습니다.</translation>
    </message>
    <message>
        <source>Python read or wrote text in the wrong code page. That does not show a fault in the GPU or ROCm.</source>
        <translation>Python이 잘못된 코드 페이지로 텍스트를 읽거나 썼습니다. GPU나 ROCm에 결함이 있다는 뜻은 아닙니다.</translation>
    </message>
    <message>
        <source>Update the package. If the error names a code page such as gbk, set PYTHONUTF8=1.</source>
        <translation>패키지를 업데이트하세요. 오류에 cp949, gbk 같은 코드 페이지가 나오면 PYTHONUTF8=1을 설정하세요.</translation>
    </message>
    <message>
        <source>Ollama left out the integrated GPU, and runs on the CPU.</source>
        <translation>Ollama가 내장 GPU를 제외하고 CPU에서 실행되고 있습니다.</translation>
    </message>
    <message>
        <source>Ollama could not start a GPU, and runs on the CPU.</source>
        <translation>Ollama가 GPU를 시작하지 못해 CPU에서 실행되고 있습니다.</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, or set OLLAMA_VULKAN=1. With OLLAMA_DEBUG=2, its log shows why the GPU failed.</source>
        <translation>Ollama와 AMD 드라이버를 업데이트하거나 OLLAMA_VULKAN=1을 설정하세요. OLLAMA_DEBUG=2를 설정하면 GPU가 실패한 이유가 로그에 나옵니다.</translation>
    </message>
    <message>
        <source>This PC has %1. Update Ollama and the AMD driver, or set OLLAMA_VULKAN=1. With OLLAMA_DEBUG=2, its log shows why the GPU failed.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>이 PC의 GPU는 %1입니다. Ollama와 AMD 드라이버를 업데이트하거나 OLLAMA_VULKAN=1을 설정하세요. OLLAMA_DEBUG=2를 설정하면 GPU가 실패한 이유가 로그에 나옵니다.</translation>
    </message>
    <message>
        <source>Ollama unloaded one model to make room for another.</source>
        <translation>Ollama가 다른 모델을 올릴 공간을 확보하려고 모델 하나를 언로드했습니다.</translation>
    </message>
    <message>
        <source>Shorten the context, or run one server for each GPU. If the line says system_limited=true, leave more RAM to the system.</source>
        <translation>컨텍스트를 줄이거나 GPU마다 서버를 하나씩 실행하세요. 그 줄에 system_limited=true가 있으면 시스템에 RAM을 더 남겨 두세요.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>GPU 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Put fewer layers on the GPU, shorten the context, or use a smaller model or batch.</source>
        <translation>GPU에 올리는 레이어 수나 컨텍스트를 줄이거나, 더 작은 모델 또는 배치를 사용하세요.</translation>
    </message>
    <message>
        <source>The share of memory that is set aside for the integrated GPU is too small, or leaves the system too little.</source>
        <translation>내장 GPU에 할당된 메모리가 너무 적거나, 시스템에 남는 메모리가 너무 적습니다.</translation>
    </message>
    <message>
        <source>Change it in the firmware, or under Variable Graphics Memory in AMD Software. On a 128 GB PC with Windows, half is a good share.</source>
        <translation>펌웨어 또는 AMD Software의 [가변 그래픽 메모리]에서 변경하세요. 메모리가 128 GB인 Windows PC에서는 절반이 적당합니다.</translation>
    </message>
    <message>
        <source>A model that is split over two GPUs wrote nonsense. Direct copies between GPUs corrupt data on some PCs.</source>
        <translation>두 GPU에 나누어 실행한 모델이 의미 없는 내용을 출력했습니다. 일부 PC에서는 GPU 간 직접 복사로 데이터가 손상됩니다.</translation>
    </message>
    <message>
        <source>Keep the model on one GPU with --split-mode none, use a Vulkan build, or build with GGML_CUDA_NO_PEER_COPY=ON.</source>
        <translation>--split-mode none으로 모델을 한 GPU에서만 실행하거나, Vulkan 빌드를 사용하거나, GGML_CUDA_NO_PEER_COPY=ON으로 빌드하세요.</translation>
    </message>
    <message>
        <source>The GPUs cannot reach each other&apos;s memory directly.</source>
        <translation>GPU가 서로의 메모리에 직접 액세스할 수 없습니다.</translation>
    </message>
    <message>
        <source>Have the program copy through system memory, or give each GPU a job of its own.</source>
        <translation>프로그램이 시스템 메모리를 거쳐 복사하게 하거나, GPU마다 별도의 작업을 맡기세요.</translation>
    </message>
    <message>
        <source>This text is not recognised: it proves none of the causes that Tandem knows.</source>
        <translation>이 텍스트를 인식할 수 없습니다. Tandem이 아는 원인 중 확인되는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Give the program&apos;s whole output, from its first line. Tandem knows pip, PyTorch, clang, llama.cpp and Ollama.</source>
        <translation>프로그램의 출력을 첫 줄부터 모두 입력하세요. Tandem은 pip, PyTorch, clang, llama.cpp, Ollama의 출력을 인식합니다.</translation>
    </message>
    <message>
        <source>OLLAMA_HOST is %1, which is not this PC&apos;s own loopback address, so Tandem does not contact it.</source>
        <extracomment>%1 = address</extracomment>
        <translation>OLLAMA_HOST 값(%1)이 이 PC의 루프백 주소가 아니므로 Tandem은 연결하지 않습니다.</translation>
    </message>
    <message>
        <source>If Ollama is on this PC, start its app, or remove OLLAMA_HOST.</source>
        <translation>Ollama가 이 PC에 있다면 Ollama 앱을 시작하거나 OLLAMA_HOST를 제거하세요.</translation>
    </message>
    <message>
        <source>This server was not started by the Ollama app, so Tandem cannot read its log, and does not know its GPUs or settings.</source>
        <translation>이 서버는 Ollama 앱이 시작한 것이 아니어서 Tandem이 로그를 읽을 수 없고, 서버의 GPU나 설정도 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Ollama does not answer at %1. It may still be looking for GPUs, which can take a few minutes.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1에서 Ollama가 응답하지 않습니다. 아직 GPU를 찾는 중일 수 있으며, 여기에는 몇 분이 걸리기도 합니다.</translation>
    </message>
    <message>
        <source>Wait, and check again. If it stays silent, quit Ollama and start it again.</source>
        <translation>잠시 기다린 후 다시 확인하세요. 계속 응답이 없으면 Ollama를 종료하고 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Ollama is not installed.</source>
        <translation>Ollama가 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Get it from %1, and check again.</source>
        <extracomment>%1 = link</extracomment>
        <translation>%1 페이지에서 받아 설치한 후 다시 확인하세요.</translation>
    </message>
    <message>
        <source>Ollama is installed, but not running.</source>
        <translation>Ollama가 설치되어 있지만 실행 중이 아닙니다.</translation>
    </message>
    <message>
        <source>Start Ollama, and check again.</source>
        <translation>Ollama를 시작하고 다시 확인하세요.</translation>
    </message>
    <message>
        <source>Other computers can reach this Ollama, and it asks nobody for a password. Tandem did not set this.</source>
        <translation>다른 컴퓨터에서 암호 없이 이 Ollama에 접속할 수 있습니다. Tandem이 설정한 것은 아닙니다.</translation>
    </message>
    <message>
        <source>If you do not want that, turn off network exposure in Ollama&apos;s settings, and check OLLAMA_HOST.</source>
        <translation>원하지 않으면 Ollama 설정에서 네트워크 공개를 끄고 OLLAMA_HOST를 확인하세요.</translation>
    </message>
    <message>
        <source>Another program is using Ollama&apos;s address, %1.</source>
        <extracomment>%1 = address</extracomment>
        <translation>다른 프로그램이 Ollama의 주소(%1)를 사용하고 있습니다.</translation>
    </message>
    <message>
        <source>Close that program, or give Ollama another port in OLLAMA_HOST.</source>
        <translation>그 프로그램을 닫거나 OLLAMA_HOST에서 Ollama에 다른 포트를 지정하세요.</translation>
    </message>
    <message>
        <source>Ollama %1 is running at %2.</source>
        <extracomment>%1 = version, %2 = address</extracomment>
        <translation>Ollama %1 버전이 %2에서 실행 중입니다.</translation>
    </message>
    <message>
        <source>Ollama&apos;s server ended instead of starting.</source>
        <translation>Ollama 서버가 시작되지 않고 종료되었습니다.</translation>
    </message>
    <message>
        <source>Read its last words in the details. Updating or reinstalling Ollama often helps.</source>
        <translation>[세부 정보]에서 마지막 출력을 확인하세요. Ollama를 업데이트하거나 다시 설치하면 해결되는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Ollama found no GPU that it can use, so every model runs slowly on the CPU.</source>
        <translation>Ollama가 사용할 수 있는 GPU를 찾지 못해 모든 모델이 CPU에서 느리게 실행됩니다.</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and restart Ollama. With OLLAMA_DEBUG=2, its log shows why.</source>
        <translation>Ollama와 AMD 드라이버를 업데이트하고 Ollama를 다시 시작하세요. OLLAMA_DEBUG=2를 설정하면 로그에 이유가 나옵니다.</translation>
    </message>
    <message>
        <source>Ollama uses %1 through %2, with %3 free.</source>
        <extracomment>%1 = GPU, %2 = backend, %3 = size</extracomment>
        <translation>Ollama가 %2 백엔드로 %1 장치를 사용합니다. 여유 메모리는 %3입니다.</translation>
    </message>
    <message>
        <source>Ollama does not list %1, and its log does not say why.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama의 목록에 %1 장치가 없으며, 로그에도 이유가 나와 있지 않습니다.</translation>
    </message>
    <message>
        <source>Ollama left out %1, because the AMD driver is too old for it.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>AMD 드라이버가 너무 오래되어 Ollama가 %1 장치를 제외했습니다.</translation>
    </message>
    <message>
        <source>Update the AMD driver, and restart Ollama.</source>
        <translation>AMD 드라이버를 업데이트하고 Ollama를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Ollama left out %1, because its first test of that GPU failed.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>첫 GPU 테스트에 실패하여 Ollama가 %1 장치를 제외했습니다.</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and restart Ollama.</source>
        <translation>Ollama와 AMD 드라이버를 업데이트하고 Ollama를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Ollama does not list %1, and %2 is set, which hides GPUs from it.</source>
        <extracomment>%1 = GPU, %2 = variable</extracomment>
        <translation>Ollama의 목록에 %1 장치가 없으며, GPU를 숨기는 %2 변수가 설정되어 있습니다.</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, which corrects HIP_VISIBLE_DEVICES. Remove any other such variable yourself.</source>
        <translation>Tandem의 Ollama 스위치를 켜면 HIP_VISIBLE_DEVICES가 바로잡힙니다. 그 밖의 비슷한 변수는 직접 제거하세요.</translation>
    </message>
    <message>
        <source>Ollama left out %1, as it does most iGPUs unless it is told otherwise.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama가 %1 장치를 제외했습니다. Ollama는 따로 설정하지 않으면 대부분의 iGPU를 제외합니다.</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle to admit it.</source>
        <translation>이 GPU를 사용하려면 Tandem의 Ollama 스위치를 켜세요.</translation>
    </message>
    <message>
        <source>Ollama left out %1, because its own ROCm has no kernels for %2.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>Ollama 자체의 ROCm에 %2용 커널이 없어 Ollama가 %1 장치를 제외했습니다.</translation>
    </message>
    <message>
        <source>Update Ollama, or set OLLAMA_VULKAN=1 so that it can use this GPU through Vulkan.</source>
        <translation>Ollama를 업데이트하거나, Vulkan으로 이 GPU를 사용할 수 있도록 OLLAMA_VULKAN=1을 설정하세요.</translation>
    </message>
    <message>
        <source>Ollama left out %1 because it is an iGPU, and has no other, so every model runs on the CPU.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama가 iGPU라는 이유로 %1 장치를 제외했으며, 다른 GPU가 없어 모든 모델이 CPU에서 실행됩니다.</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, which sets OLLAMA_IGPU_ENABLE=1 and restarts Ollama.</source>
        <translation>Tandem의 Ollama 스위치를 켜세요. OLLAMA_IGPU_ENABLE=1을 설정하고 Ollama를 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Ollama unloaded %1 to make room, so the models cannot answer at once.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama가 공간을 확보하려고 %1 모델을 언로드했으므로 모델들이 동시에 응답할 수 없습니다.</translation>
    </message>
    <message>
        <source>Ollama is limited to one loaded model, so using a second one unloads the first.</source>
        <translation>Ollama가 모델을 하나만 로드하도록 제한되어 있어, 두 번째 모델을 사용하면 첫 번째 모델이 언로드됩니다.</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, which raises the limit to two.</source>
        <translation>Tandem의 Ollama 스위치를 켜면 제한이 두 개로 늘어납니다.</translation>
    </message>
    <message>
        <source>Even your two smallest models, which need %1 and %2, do not fit in the GPUs together, so each unloads the other.</source>
        <extracomment>%1 = size, %2 = other size</extracomment>
        <translation>가장 작은 두 모델(각각 %1, %2 필요)도 GPU에 함께 올릴 수 없어, 하나를 로드하면 다른 하나가 언로드됩니다.</translation>
    </message>
    <message>
        <source>Shorten the context length, or choose a smaller model. An iGPU can use no more than the free system memory.</source>
        <translation>컨텍스트 길이를 줄이거나 더 작은 모델을 선택하세요. iGPU는 시스템의 여유 메모리만큼만 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>OLLAMA_SCHED_SPREAD is on, so Ollama spreads a model that is not pinned over all GPUs.</source>
        <translation>OLLAMA_SCHED_SPREAD가 켜져 있어 Ollama가 고정되지 않은 모델을 모든 GPU에 분산합니다.</translation>
    </message>
    <message>
        <source>Remove that variable to keep each model on one GPU.</source>
        <translation>각 모델을 한 GPU에서만 실행하려면 그 변수를 제거하세요.</translation>
    </message>
    <message>
        <source>The answer from %1 is not one that Ollama gives.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1의 응답이 Ollama의 응답이 아닙니다.</translation>
    </message>
    <message>
        <source>Check that no other program is using that address, and restart Ollama.</source>
        <translation>다른 프로그램이 그 주소를 사용하고 있지 않은지 확인하고 Ollama를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Ollama reported an error: %1</source>
        <extracomment>%1 = reason</extracomment>
        <translation>Ollama가 오류를 보고했습니다: %1</translation>
    </message>
    <message>
        <source>Try again. Ollama&apos;s own log may say more.</source>
        <translation>다시 시도하세요. Ollama의 로그에 더 자세한 내용이 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Ollama at %1 gave no answer for %2 seconds.</source>
        <extracomment>%1 = address, %2 = number</extracomment>
        <translation>%1의 Ollama가 %2초 동안 응답하지 않았습니다.</translation>
    </message>
    <message>
        <source>Restart Ollama, and try again. If a large model needs longer to load, raise OLLAMA_LOAD_TIMEOUT.</source>
        <translation>Ollama를 다시 시작하고 다시 시도하세요. 큰 모델을 로드하는 데 시간이 더 필요하면 OLLAMA_LOAD_TIMEOUT을 늘리세요.</translation>
    </message>
    <message>
        <source>The connection to Ollama at %1 failed, so its server has probably ended.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1의 Ollama에 연결하지 못했습니다. 서버가 종료된 것으로 보입니다.</translation>
    </message>
    <message>
        <source>Start Ollama, and try again.</source>
        <translation>Ollama를 시작하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Ollama&apos;s own log shows that the settings are in force.</source>
        <translation>설정이 적용된 것을 Ollama의 로그에서 확인했습니다.</translation>
    </message>
    <message>
        <source>Ollama is starting again. Tandem did not wait to confirm its settings.</source>
        <translation>Ollama가 다시 시작되고 있습니다. Tandem은 설정이 확인될 때까지 기다리지 않았습니다.</translation>
    </message>
    <message>
        <source>The settings are stored, but without Ollama&apos;s log Tandem cannot confirm that they are in force.</source>
        <translation>설정은 저장되었지만 Ollama의 로그가 없어 Tandem이 적용 여부를 확인할 수 없습니다.</translation>
    </message>
    <message>
        <source>The settings are stored, and apply when Ollama next starts. It is not running, so they are not confirmed.</source>
        <translation>설정이 저장되었으며 다음에 Ollama를 시작할 때 적용됩니다. 지금은 실행 중이 아니어서 확인하지 못했습니다.</translation>
    </message>
    <message>
        <source>Ollama has loaded %1 in the meantime, and this would unload it. Nothing was changed.</source>
        <extracomment>%1 = models</extracomment>
        <translation>그사이 Ollama가 %1 모델을 로드했는데, 이 작업을 하면 언로드됩니다. 변경된 내용은 없습니다.</translation>
    </message>
    <message>
        <source>Try again when that model is no longer needed.</source>
        <translation>그 모델이 더 이상 필요하지 않을 때 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Tandem is running as an administrator, and will not give Ollama those rights.</source>
        <translation>Tandem이 관리자 권한으로 실행 중이며, 이 권한을 Ollama에 넘기지 않습니다.</translation>
    </message>
    <message>
        <source>Start Tandem again in the ordinary way.</source>
        <translation>Tandem을 일반 권한으로 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Ollama could not be stopped.</source>
        <translation>Ollama를 중지할 수 없습니다.</translation>
    </message>
    <message>
        <source>Quit it from its icon beside the clock, and try again.</source>
        <translation>시계 옆의 아이콘에서 Ollama를 종료하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The Ollama toggle is off: none of Tandem&apos;s settings for it are stored.</source>
        <translation>Ollama 스위치가 꺼져 있습니다. Tandem의 Ollama 설정은 저장되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The Ollama toggle is on.</source>
        <translation>Ollama 스위치가 켜져 있습니다.</translation>
    </message>
    <message>
        <source>This server was not started by the Ollama app, so Tandem leaves it running with its old settings.</source>
        <translation>이 서버는 Ollama 앱이 시작한 것이 아니므로 Tandem은 이전 설정으로 계속 실행되게 둡니다.</translation>
    </message>
    <message>
        <source>Stop it, and start it again from a new terminal.</source>
        <translation>서버를 중지하고 새 터미널에서 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Tandem is running as an administrator, so it did not restart Ollama, which still has its old settings.</source>
        <translation>Tandem이 관리자 권한으로 실행 중이어서 Ollama를 다시 시작하지 않았습니다. Ollama는 아직 이전 설정을 사용합니다.</translation>
    </message>
    <message>
        <source>Quit Ollama from its icon beside the clock, and start it again.</source>
        <translation>시계 옆의 아이콘에서 Ollama를 종료하고 다시 시작하세요.</translation>
    </message>
    <message>
        <source>The running Ollama has another value of %1 than the one that is stored.</source>
        <extracomment>%1 = variable</extracomment>
        <translation>실행 중인 Ollama의 %1 값이 저장된 값과 다릅니다.</translation>
    </message>
    <message>
        <source>Apply the toggle again, or quit Ollama and start it from the Start menu.</source>
        <translation>스위치를 다시 적용하거나, Ollama를 종료하고 시작 메뉴에서 시작하세요.</translation>
    </message>
    <message>
        <source>The Ollama app did not quit when asked, so Tandem ended it.</source>
        <translation>Ollama 앱이 종료 요청을 받고도 끝나지 않아 Tandem이 강제로 종료했습니다.</translation>
    </message>
    <message>
        <source>Ollama uses a context length of %1, not the stored one. The Context length setting of the Ollama app overrides OLLAMA_CONTEXT_LENGTH.</source>
        <extracomment>%1 = number</extracomment>
        <translation>Ollama가 사용하는 컨텍스트 길이는 저장된 값이 아닌 %1입니다. Ollama 앱의 [Context length] 설정이 OLLAMA_CONTEXT_LENGTH보다 우선합니다.</translation>
    </message>
    <message>
        <source>Change it in Ollama&apos;s settings if models no longer fit. If you have not set it there, restart Ollama.</source>
        <translation>모델을 올릴 공간이 부족해지면 Ollama 설정에서 변경하세요. 거기서 설정한 적이 없다면 Ollama를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Ollama has these models loaded: %1. They will be unloaded, and any answer under way will be cut off.</source>
        <extracomment>%1 = models</extracomment>
        <translation>Ollama에 다음 모델이 로드되어 있습니다: %1. 이 모델은 언로드되며, 진행 중인 응답은 중단됩니다.</translation>
    </message>
    <message>
        <source>Check that it is still installed, and that security software is not blocking it.</source>
        <translation>아직 설치되어 있는지, 보안 소프트웨어가 차단하고 있지 않은지 확인하세요.</translation>
    </message>
    <message>
        <source>This sandbox uses a real Ollama, but lacks the program or an address of its own.</source>
        <translation>이 샌드박스는 실제 Ollama를 사용하지만 프로그램이나 전용 주소가 지정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Name the program in TANDEM_OLLAMA, and store an OLLAMA_HOST such as 127.0.0.1:21434 in the sandbox.</source>
        <translation>TANDEM_OLLAMA에 프로그램을 지정하고, 샌드박스에 127.0.0.1:21434 같은 OLLAMA_HOST 값을 저장하세요.</translation>
    </message>
    <message>
        <source>%1 is not one of the GPUs that you chose.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 장치는 선택한 GPU가 아닙니다.</translation>
    </message>
    <message>
        <source>Tick it in the Detect step, or name it in --gpus.</source>
        <translation>감지 단계에서 선택하거나 --gpus에 지정하세요.</translation>
    </message>
    <message>
        <source>Neither HIP nor Ollama lists %1, so no server can be given that GPU.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>HIP과 Ollama 어느 목록에도 %1 장치가 없어 이 GPU를 서버에 할당할 수 없습니다.</translation>
    </message>
    <message>
        <source>Check its driver with Validate.</source>
        <translation>검증 단계에서 드라이버를 확인하세요.</translation>
    </message>
    <message>
        <source>%1 has been replaced since Tandem created it, so it is left as it is.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 모델은 Tandem이 만든 후 교체되었으므로 그대로 둡니다.</translation>
    </message>
    <message>
        <source>%1 is kept, because %2 is gone, and removing it would delete the last copy of their weights.</source>
        <extracomment>%1 = model, %2 = other model</extracomment>
        <translation>%1 모델은 유지합니다. %2 모델이 없어져서, 이 모델까지 제거하면 가중치의 마지막 사본이 삭제되기 때문입니다.</translation>
    </message>
    <message>
        <source>If you no longer want it, remove it with &quot;ollama rm %1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>더 이상 필요하지 않으면 &quot;ollama rm %1&quot; 명령으로 제거하세요.</translation>
    </message>
    <message>
        <source>%1, which Tandem created, is still there, because only a running Ollama can remove it.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Tandem이 만든 %1 모델은 Ollama가 실행 중일 때만 제거할 수 있어 아직 남아 있습니다.</translation>
    </message>
    <message>
        <source>Start Ollama, and then run &quot;tandem-cli ollama off&quot; or Roll back once more.</source>
        <translation>Ollama를 시작한 후 &quot;tandem-cli ollama off&quot; 또는 [롤백]을 한 번 더 실행하세요.</translation>
    </message>
    <message>
        <source>The test model %1 may still be there, because Ollama did not answer.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama가 응답하지 않아 테스트 모델(%1)이 남아 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Run the test again, or remove it with &quot;ollama rm %1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>테스트를 다시 실행하거나 &quot;ollama rm %1&quot; 명령으로 제거하세요.</translation>
    </message>
    <message>
        <source>The model %1, which Tandem had created, was removed.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Tandem이 만들었던 %1 모델을 제거했습니다.</translation>
    </message>
    <message>
        <source>%1 needs about %3, and %2 has %4 free. What does not fit will run on the CPU, which is much slower.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = size, %4 = other size</extracomment>
        <translation>%1 모델에 필요한 메모리는 약 %3이고, %2의 여유 메모리는 %4입니다. 올리지 못한 부분은 훨씬 느린 CPU에서 실행됩니다.</translation>
    </message>
    <message>
        <source>Choose a GPU with more memory, a smaller model or a shorter context.</source>
        <translation>메모리가 더 많은 GPU, 더 작은 모델 또는 더 짧은 컨텍스트를 선택하세요.</translation>
    </message>
    <message>
        <source>Ollama has no model called &quot;%1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama에 &quot;%1&quot; 모델이 없습니다.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli ollama status&quot; to list the models that can be pinned.</source>
        <translation>고정할 수 있는 모델을 보려면 &quot;tandem-cli ollama status&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>You already have a model called %1, and Tandem will not replace it.</source>
        <extracomment>%1 = model</extracomment>
        <translation>이름이 %1인 모델이 이미 있으며, Tandem은 이를 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Rename or remove that model, and pin again.</source>
        <translation>그 모델의 이름을 바꾸거나 모델을 제거한 후 다시 고정하세요.</translation>
    </message>
    <message>
        <source>No port from %1 to %2 is free for a server.</source>
        <extracomment>%1 = number, %2 = other number</extracomment>
        <translation>%1~%2 범위에 서버가 사용할 수 있는 포트가 없습니다.</translation>
    </message>
    <message>
        <source>Close the programs that use them, and try again.</source>
        <translation>그 포트를 사용하는 프로그램을 닫고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>%1 is not pinned.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 모델은 고정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli ollama status&quot; to list the pins.</source>
        <translation>고정된 모델을 보려면 &quot;tandem-cli ollama status&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>%1 is pinned to the GPU at %2, which is not attached.</source>
        <extracomment>%1 = model, %2 = address</extracomment>
        <translation>%1 모델이 %2 주소의 GPU에 고정되어 있지만 그 GPU가 연결되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Attach it and restart Ollama, or take the pin away.</source>
        <translation>GPU를 연결하고 Ollama를 다시 시작하거나, 고정을 해제하세요.</translation>
    </message>
    <message>
        <source>Ollama does not put %1 on %2.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>Ollama가 %1 모델을 %2에 올리지 않습니다.</translation>
    </message>
    <message>
        <source>Restart Ollama so that it looks for GPUs again, and pin the model once more.</source>
        <translation>GPU를 다시 찾도록 Ollama를 다시 시작하고 모델을 다시 고정하세요.</translation>
    </message>
    <message>
        <source>%1 is pinned, but no longer installed.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 모델은 고정되어 있지만 더 이상 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Download it again, or run &quot;tandem-cli ollama unpin %1&quot;.</source>
        <extracomment>%1 = model</extracomment>
        <translation>다시 다운로드하거나 &quot;tandem-cli ollama unpin %1&quot; 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>The server at %3 could not use %2, so %1 runs on the CPU there.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = address</extracomment>
        <translation>%3의 서버가 %2 장치를 사용하지 못해, 그 서버에서는 %1 모델이 CPU에서 실행됩니다.</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and pin the model again.</source>
        <translation>Ollama와 AMD 드라이버를 업데이트하고 모델을 다시 고정하세요.</translation>
    </message>
    <message>
        <source>Apply the toggle again, or run &quot;tandem-cli ollama on&quot;.</source>
        <translation>스위치를 다시 적용하거나 &quot;tandem-cli ollama on&quot;을 실행하세요.</translation>
    </message>
    <message>
        <source>The pin of %1 to %2 can be checked only while Ollama is running.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>%1 모델이 %2에 고정되었는지는 Ollama가 실행 중일 때만 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is pinned to %2. In any Ollama client, choose the model %3.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = pinned model</extracomment>
        <translation>%1 모델이 %2에 고정되어 있습니다. 사용하는 Ollama 클라이언트에서 %3 모델을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 has a server of its own at %3, but Ollama does not say which of your %2 cards that one uses.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = address</extracomment>
        <translation>%1 모델의 전용 서버가 %3에 있지만, 그 서버가 %2 카드 중 어느 것을 사용하는지 Ollama가 알려 주지 않습니다.</translation>
    </message>
    <message>
        <source>Run the proof, which also reads each GPU&apos;s memory.</source>
        <translation>동작 확인을 실행하세요. 각 GPU의 메모리 사용량도 함께 확인합니다.</translation>
    </message>
    <message>
        <source>%1 is pinned to %2, which has a server of its own. Point your Ollama client at %3.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = address</extracomment>
        <translation>%1 모델이 전용 서버가 있는 %2에 고정되어 있습니다. Ollama 클라이언트를 %3 주소에 연결하세요.</translation>
    </message>
    <message>
        <source>Pinning needs a server for each GPU here, but Tandem cannot find Ollama&apos;s program to start one.</source>
        <translation>이 PC에서 모델을 고정하려면 GPU마다 서버가 필요하지만, Tandem이 서버를 시작할 Ollama 프로그램을 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>Put the folder of ollama.exe on your Path.</source>
        <translation>ollama.exe가 있는 폴더를 Path에 추가하세요.</translation>
    </message>
    <message>
        <source>%1 and %2 share their weights, so Ollama can load only one of them at a time.</source>
        <extracomment>%1 = model, %2 = other model</extracomment>
        <translation>%1 모델과 %2 모델은 가중치를 공유하므로 Ollama가 한 번에 하나만 로드할 수 있습니다.</translation>
    </message>
    <message>
        <source>The server that Tandem had started at %1 was stopped.</source>
        <extracomment>%1 = address</extracomment>
        <translation>Tandem이 %1에서 시작했던 서버를 중지했습니다.</translation>
    </message>
    <message>
        <source>HIP_VISIBLE_DEVICES hides a GPU from Ollama, so Tandem cannot yet tell how to pin a model.</source>
        <translation>HIP_VISIBLE_DEVICES가 Ollama에서 GPU를 숨기고 있어 Tandem이 아직 모델을 고정할 방법을 정할 수 없습니다.</translation>
    </message>
    <message>
        <source>Turn the toggle on first, which corrects that, and then pin the model.</source>
        <translation>먼저 스위치를 켜서 이를 바로잡은 후 모델을 고정하세요.</translation>
    </message>
    <message>
        <source>Tandem&apos;s own test models gave the known answer.</source>
        <translation>Tandem의 테스트 모델이 정해진 답을 냈습니다.</translation>
    </message>
    <message>
        <source>Two of the models share %1, because nothing tells Ollama otherwise.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama에 따로 지정한 것이 없어 두 모델이 %1 장치를 함께 사용합니다.</translation>
    </message>
    <message>
        <source>Pin each model to a GPU of its own.</source>
        <translation>각 모델을 서로 다른 GPU에 고정하세요.</translation>
    </message>
    <message>
        <source>%2% of %1 did not fit in the GPU, and runs on the CPU.</source>
        <extracomment>%1 = model, %2 = number</extracomment>
        <translation>%1 모델의 %2%는 GPU에 올리지 못해 CPU에서 실행됩니다.</translation>
    </message>
    <message>
        <source>%1 runs on %2.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>%1 모델은 %2에서 실행됩니다.</translation>
    </message>
    <message>
        <source>%1 runs on the CPU.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 모델은 CPU에서 실행됩니다.</translation>
    </message>
    <message>
        <source>Neither Ollama&apos;s log nor Windows&apos; counters settle which GPU runs %1.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama의 로그로도 Windows의 카운터로도 %1 모델이 어느 GPU에서 실행되는지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The models stayed loaded, and answered at the same time.</source>
        <translation>모델들이 로드된 상태를 유지하며 동시에 응답했습니다.</translation>
    </message>
    <message>
        <source>%1 gave a wrong answer, or none.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1 모델이 틀린 답을 내거나 응답하지 않았습니다.</translation>
    </message>
    <message>
        <source>Update Ollama and the AMD driver, and run Validate to check the GPU itself.</source>
        <translation>Ollama와 AMD 드라이버를 업데이트하고, 검증 단계를 실행하여 GPU 자체를 확인하세요.</translation>
    </message>
    <message>
        <source>Smart App Control is on. It can block ROCm&apos;s unsigned files, even after they have worked for a while.</source>
        <translation>스마트 앱 컨트롤이 켜져 있습니다. ROCm의 서명되지 않은 파일은 한동안 잘 작동하다가도 차단될 수 있습니다.</translation>
    </message>
    <message>
        <source>AMD advises turning it off in Windows Security, under App &amp; browser control. That lowers the PC&apos;s protection and may not be reversible, so Tandem leaves the choice to you.</source>
        <translation>AMD는 Windows 보안의 [앱 및 브라우저 컨트롤]에서 이 기능을 끄도록 권장합니다. 끄면 PC의 보호 수준이 낮아지고 다시 켜지 못할 수도 있으므로 Tandem은 선택을 사용자에게 맡깁니다.</translation>
    </message>
    <message>
        <source>Smart App Control is being evaluated, and may turn itself on and block ROCm later.</source>
        <translation>스마트 앱 컨트롤이 평가 모드입니다. 나중에 자동으로 켜져 ROCm을 차단할 수 있습니다.</translation>
    </message>
    <message>
        <source>If ROCm stops working one day, look in Windows Security, under App &amp; browser control.</source>
        <translation>어느 날 ROCm이 작동하지 않으면 Windows 보안의 [앱 및 브라우저 컨트롤]을 확인하세요.</translation>
    </message>
    <message>
        <source>Smart App Control is off.</source>
        <translation>스마트 앱 컨트롤이 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>%1 needs %2 more free space.</source>
        <extracomment>%1 = drive, %2 = size</extracomment>
        <translation>%1에 여유 공간이 %2 더 필요합니다.</translation>
    </message>
    <message>
        <source>Free some space, or choose an install folder on another drive.</source>
        <translation>공간을 확보하거나 다른 드라이브의 설치 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 has %2 free.</source>
        <extracomment>%1 = drive, %2 = size</extracomment>
        <translation>%1의 여유 공간은 %2입니다.</translation>
    </message>
    <message>
        <source>%1 has only %2 free.</source>
        <extracomment>%1 = drive, %2 = size</extracomment>
        <translation>%1의 여유 공간이 %2뿐입니다.</translation>
    </message>
    <message>
        <source>The drive %1 is not available.</source>
        <extracomment>%1 = drive</extracomment>
        <translation>%1 드라이브를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose an install folder on another drive.</source>
        <translation>다른 드라이브의 설치 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 has driver %2.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1의 드라이버 버전은 %2입니다.</translation>
    </message>
    <message>
        <source>%1 has no AMD driver.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1에 AMD 드라이버가 없습니다.</translation>
    </message>
    <message>
        <source>Install AMD Software: Adrenalin Edition from %2 and restart the PC.</source>
        <extracomment>%2 = link</extracomment>
        <translation>%2 페이지에서 AMD Software: Adrenalin Edition을 받아 설치하고 PC를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>The driver was not checked, because the GPUs come from pasted text.</source>
        <translation>붙여넣은 텍스트에서 GPU를 읽었으므로 드라이버는 검사하지 않았습니다.</translation>
    </message>
    <message>
        <source>No HIP SDK is installed, and none is needed.</source>
        <translation>HIP SDK가 설치되어 있지 않으며, 필요하지도 않습니다.</translation>
    </message>
    <message>
        <source>Windows limits paths to 260 characters, and some of ROCm&apos;s come close.</source>
        <translation>Windows는 경로를 260자로 제한하는데, ROCm의 일부 경로는 이 길이에 가깝습니다.</translation>
    </message>
    <message>
        <source>Keep the install folder&apos;s path short, or turn on &quot;Enable long paths&quot; in Windows&apos; advanced or developer settings.</source>
        <translation>설치 폴더의 경로를 짧게 유지하거나, Windows의 고급 설정 또는 개발자 설정에서 [긴 경로 사용]을 켜세요.</translation>
    </message>
    <message>
        <source>Long paths are turned on.</source>
        <translation>긴 경로를 사용하도록 설정되어 있습니다.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ build tools %1 are installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Microsoft C++ 빌드 도구 %1 버전이 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s C++ build tools are not installed. They are optional.</source>
        <translation>Microsoft C++ 빌드 도구가 설치되어 있지 않습니다. 선택 사항입니다.</translation>
    </message>
    <message>
        <source>To compile HIP programs yourself, install Visual Studio Build Tools, with the wizard&apos;s button or &quot;tandem-cli get build-tools&quot;.</source>
        <translation>HIP 프로그램을 직접 컴파일하려면 마법사의 단추 또는 &quot;tandem-cli get build-tools&quot;로 Visual Studio Build Tools를 설치하세요.</translation>
    </message>
    <message>
        <source>No AMD GPU was found in this PC.</source>
        <translation>이 PC에서 AMD GPU를 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>ROCm needs a Radeon card, or a Ryzen with Radeon graphics. If yours is in a dock, check its power and cable; if it is built in, check that the firmware has not turned it off.</source>
        <translation>ROCm에는 Radeon 카드나 Radeon 그래픽이 내장된 Ryzen이 필요합니다. GPU가 도크에 있다면 전원과 케이블을 확인하고, 내장되어 있다면 펌웨어에서 꺼져 있지 않은지 확인하세요.</translation>
    </message>
    <message>
        <source>Python %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Python %1 버전이 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>The Python in %1 works, so no other is needed.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1의 Python이 작동하므로 다른 Python은 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>Python is not installed.</source>
        <translation>Python이 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Nothing to do: Install fetches Python %1 into the install folder, for its own use.</source>
        <extracomment>%1 = version</extracomment>
        <translation>따로 할 일은 없습니다. 설치 단계에서 전용으로 사용할 Python %1 버전을 설치 폴더에 받습니다.</translation>
    </message>
    <message>
        <source>Python is not installed: the &quot;python&quot; on this PC only opens the Microsoft Store.</source>
        <translation>Python이 설치되어 있지 않습니다. 이 PC의 &quot;python&quot;은 Microsoft Store를 열기만 합니다.</translation>
    </message>
    <message>
        <source>%1 did not answer as Python does.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1의 응답이 Python의 응답이 아닙니다.</translation>
    </message>
    <message>
        <source>Name the full path of a python.exe, or let Tandem find one.</source>
        <translation>python.exe의 전체 경로를 지정하거나 Tandem이 찾도록 두세요.</translation>
    </message>
    <message>
        <source>No suitable Python was found. ROCm needs a 64-bit Python from %1 to %2 that can make a venv.</source>
        <extracomment>%1 = oldest, %2 = newest</extracomment>
        <translation>적합한 Python을 찾을 수 없습니다. ROCm에는 venv를 만들 수 있는 64비트 Python %1~%2 버전이 필요합니다.</translation>
    </message>
    <message>
        <source>Install 64-bit Python %3 from %4 beside the one you have.</source>
        <extracomment>%3 = version, %4 = link</extracomment>
        <translation>기존 Python은 그대로 두고, %4 페이지에서 64비트 Python %3 버전을 받아 설치하세요.</translation>
    </message>
    <message>
        <source>No Python on this PC suits ROCm, which needs a 64-bit one from %1 to %2 that can make a venv.</source>
        <extracomment>%1 = oldest, %2 = newest</extracomment>
        <translation>이 PC에는 ROCm에 맞는 Python이 없습니다. ROCm에는 venv를 만들 수 있는 64비트 Python %1~%2 버전이 필요합니다.</translation>
    </message>
    <message>
        <source>Nothing to do: Install fetches Python %3 into the install folder, and leaves yours alone.</source>
        <extracomment>%3 = version</extracomment>
        <translation>따로 할 일은 없습니다. 설치 단계에서 Python %3 버전을 설치 폴더에 받으며, 기존 Python은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>The Visual C++ runtime %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Visual C++ 런타임 %1 버전이 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is missing, or older than %1.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Visual C++ 런타임이 없거나 %1보다 오래되었습니다.</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s latest x64 Visual C++ Redistributable, with the wizard&apos;s button or &quot;tandem-cli get vc-runtime&quot;.</source>
        <translation>마법사의 단추 또는 &quot;tandem-cli get vc-runtime&quot;으로 Microsoft의 최신 x64용 Visual C++ 재배포 가능 패키지를 설치하세요.</translation>
    </message>
    <message>
        <source>This is Windows 10 (build %1). AMD supports ROCm on Windows 11 only.</source>
        <extracomment>%1 = number</extracomment>
        <translation>이 PC는 Windows 10(빌드 %1)입니다. AMD는 Windows 11에서만 ROCm을 지원합니다.</translation>
    </message>
    <message>
        <source>It may work all the same. If it does not, update to Windows 11.</source>
        <translation>그래도 작동할 수 있습니다. 작동하지 않으면 Windows 11로 업데이트하세요.</translation>
    </message>
    <message>
        <source>The Windows SDK %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Windows SDK %1 버전이 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>The Windows SDK is not installed. It is optional.</source>
        <translation>Windows SDK가 설치되어 있지 않습니다. 선택 사항입니다.</translation>
    </message>
    <message>
        <source>To compile HIP programs yourself, add it in the Visual Studio Installer.</source>
        <translation>HIP 프로그램을 직접 컴파일하려면 Visual Studio Installer에서 추가하세요.</translation>
    </message>
    <message>
        <source>Windows 11 (build %1) is supported.</source>
        <extracomment>%1 = number</extracomment>
        <translation>Windows 11(빌드 %1)은 지원됩니다.</translation>
    </message>
    <message>
        <source>The driver calls it %1, as its PCI id says.</source>
        <extracomment>%1 = target</extracomment>
        <translation>드라이버가 보고한 아키텍처는 %1이며, PCI ID와 일치합니다.</translation>
    </message>
    <message>
        <source>The driver calls it %1, but its PCI id belongs to %2.</source>
        <extracomment>%1 = target, %2 = other target</extracomment>
        <translation>드라이버가 보고한 아키텍처는 %1이지만 PCI ID는 %2에 해당합니다.</translation>
    </message>
    <message>
        <source>Remove HSA_OVERRIDE_GFX_VERSION if you have set it, and update the AMD driver. Tandem goes by the driver&apos;s word.</source>
        <translation>HSA_OVERRIDE_GFX_VERSION을 설정했다면 제거하고 AMD 드라이버를 업데이트하세요. Tandem은 드라이버가 보고한 값을 따릅니다.</translation>
    </message>
    <message>
        <source>The driver calls it %1. Tandem&apos;s catalogue lacks its PCI id, so that cannot be compared.</source>
        <extracomment>%1 = target</extracomment>
        <translation>드라이버가 보고한 아키텍처는 %1입니다. Tandem의 카탈로그에 이 PCI ID가 없어 비교할 수 없습니다.</translation>
    </message>
    <message>
        <source>%2 could not build %1.</source>
        <extracomment>%1 = file, %2 = ROCm stack</extracomment>
        <translation>%2에서 %1 파일을 빌드하지 못했습니다.</translation>
    </message>
    <message>
        <source>The compiler&apos;s last lines say why.</source>
        <translation>컴파일러 출력의 마지막 부분에 이유가 나와 있습니다.</translation>
    </message>
    <message>
        <source>Building a HIP program needs Microsoft&apos;s C++ build tools and the Windows SDK, which are not installed.</source>
        <translation>HIP 프로그램을 빌드하는 데 필요한 Microsoft C++ 빌드 도구와 Windows SDK가 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Only programmers need them. They come with &quot;Desktop development with C++&quot; in the Visual Studio Build Tools.</source>
        <translation>프로그래머에게만 필요합니다. Visual Studio Build Tools의 [C++를 사용한 데스크톱 개발]에 포함되어 있습니다.</translation>
    </message>
    <message>
        <source>A HIP program was built with the clang of %1, and ran right on this GPU.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1의 clang으로 빌드한 HIP 프로그램이 이 GPU에서 올바르게 실행되었습니다.</translation>
    </message>
    <message>
        <source>A HIP program was built with the clang of %1, but did not run right on this GPU.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1의 clang으로 HIP 프로그램을 빌드했지만 이 GPU에서 올바르게 실행되지 않았습니다.</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; was not made, because it does not apply to these GPUs or their stack.</source>
        <extracomment>%1 = name</extracomment>
        <translation>&quot;%1&quot; 검사는 이 GPU나 스택에 해당하지 않아 수행하지 않았습니다.</translation>
    </message>
    <message>
        <source>Not tested, because the checks stopped before it.</source>
        <translation>검사가 이 항목 전에 중지되어 테스트하지 않았습니다.</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <translation>아직 테스트하지 않았습니다.</translation>
    </message>
    <message>
        <source>The compiler of %1 crashed, as it does on a GPU that it does not know.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1의 컴파일러가 비정상 종료되었습니다. 컴파일러가 인식하지 못하는 GPU에서 나타나는 현상입니다.</translation>
    </message>
    <message>
        <source>Install a newer release, or choose the other layout.</source>
        <translation>더 새로운 릴리스를 설치하거나 다른 구성을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 went to the GPU and came back unchanged.</source>
        <extracomment>%1 = size</extracomment>
        <translation>%1의 데이터를 GPU에 보냈다가 그대로 돌려받았습니다.</translation>
    </message>
    <message>
        <source>Data that went to %1 and back has changed in %2 of %3 values.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>%1에 보냈다가 돌려받은 데이터에서 값 %3개 중 %2개가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Do not rely on this GPU yet. Reseat the card or change the dock&apos;s cable, update the AMD driver, and validate again.</source>
        <translation>아직 이 GPU를 신뢰하지 마세요. 카드를 다시 꽂거나 도크 케이블을 바꾸고, AMD 드라이버를 업데이트한 후 다시 검증하세요.</translation>
    </message>
    <message>
        <source>Data from every other GPU arrived unchanged.</source>
        <translation>다른 모든 GPU에서 보낸 데이터가 그대로 도착했습니다.</translation>
    </message>
    <message>
        <source>It computes %1 TFLOP/s in single precision, with right results.</source>
        <extracomment>%1 = number</extracomment>
        <translation>단정밀도 연산 속도는 %1 TFLOP/s이며 결과도 올바릅니다.</translation>
    </message>
    <message>
        <source>%1 was disconnected while it was being tested.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>테스트 중에 %1의 연결이 끊어졌습니다.</translation>
    </message>
    <message>
        <source>Check its cable and its power, attach it again, and test again.</source>
        <translation>케이블과 전원을 확인하고 다시 연결한 후 다시 테스트하세요.</translation>
    </message>
    <message>
        <source>%1 is not among the GPUs that Tandem uses.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 장치는 Tandem이 사용하는 GPU가 아닙니다.</translation>
    </message>
    <message>
        <source>Tick it in the Detect step, or name it with --gpus.</source>
        <translation>감지 단계에서 선택하거나 --gpus로 지정하세요.</translation>
    </message>
    <message>
        <source>%1 has not been set up yet.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1 장치는 아직 설정되지 않았습니다.</translation>
    </message>
    <message>
        <source>Choose &quot;Set up this GPU&quot;, or run &quot;tandem-cli setup&quot;.</source>
        <translation>[이 GPU 설정]을 선택하거나 &quot;tandem-cli setup&quot;을 실행하세요.</translation>
    </message>
    <message>
        <source>There is too little free memory to test with.</source>
        <translation>테스트에 사용할 여유 메모리가 너무 적습니다.</translation>
    </message>
    <message>
        <source>Close the programs that use the GPU, such as a game or a loaded model, and test again.</source>
        <translation>게임이나 로드된 모델 등 GPU를 사용하는 프로그램을 닫고 다시 테스트하세요.</translation>
    </message>
    <message>
        <source>After activation, &quot;hipconfig %1&quot; names %2.</source>
        <extracomment>%1 = command, %2 = folder</extracomment>
        <translation>활성화 후 &quot;hipconfig %1&quot; 출력이 %2에 해당합니다.</translation>
    </message>
    <message>
        <source>After activation, &quot;hipconfig %1&quot; does not name %2.</source>
        <extracomment>%1 = command, %2 = folder</extracomment>
        <translation>활성화 후 &quot;hipconfig %1&quot; 출력이 %2에 해당하지 않습니다.</translation>
    </message>
    <message>
        <source>Repair that SDK with its installer.</source>
        <translation>설치 프로그램으로 그 SDK를 복구하세요.</translation>
    </message>
    <message>
        <source>%1 has no code that this GPU accepts.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1에는 이 GPU에서 실행할 수 있는 코드가 없습니다.</translation>
    </message>
    <message>
        <source>%1 of its memory kept a pattern and its inverse.</source>
        <extracomment>%1 = size</extracomment>
        <translation>메모리 %1에 쓴 패턴과 그 반전 패턴이 그대로 유지되었습니다.</translation>
    </message>
    <message>
        <source>The memory of %1 changed %2 of %3 values.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>%1의 메모리에서 값 %3개 중 %2개가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Not tested, because no one runtime lists all of the GPUs.</source>
        <translation>모든 GPU를 한꺼번에 인식하는 런타임이 없어 테스트하지 않았습니다.</translation>
    </message>
    <message>
        <source>No HIP runtime on this PC lists the GPUs.</source>
        <translation>이 PC에 GPU를 인식하는 HIP 런타임이 없습니다.</translation>
    </message>
    <message>
        <source>Install the AMD driver, and run the Install step. On Linux, install ROCm, or set ROCM_PATH.</source>
        <translation>AMD 드라이버를 설치하고 설치 단계를 실행하세요. Linux에서는 ROCm을 설치하거나 ROCM_PATH를 설정하세요.</translation>
    </message>
    <message>
        <source>Nothing is tested between GPUs, because there is no second one that works.</source>
        <translation>작동하는 두 번째 GPU가 없어 GPU 간 테스트는 하지 않습니다.</translation>
    </message>
    <message>
        <source>Data that the runtime copied from %1 to %2 arrived changed, and no error was reported.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>런타임이 %1에서 %2(으)로 복사한 데이터가 바뀐 채 도착했으며, 오류는 보고되지 않았습니다.</translation>
    </message>
    <message>
        <source>Do not split a model over these two GPUs; use them for separate programs. Update the AMD driver and ROCm, and validate again.</source>
        <translation>이 두 GPU에 모델을 나누어 실행하지 말고 각각 별도의 프로그램에 사용하세요. AMD 드라이버와 ROCm을 업데이트하고 다시 검증하세요.</translation>
    </message>
    <message>
        <source>%1 was built for %2.</source>
        <extracomment>%1 = program, %2 = target</extracomment>
        <translation>%1 파일을 %2용으로 빌드했습니다.</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <extracomment>%1 = program, %2 = number</extracomment>
        <translation>%1 프로그램이 종료 코드 %2(으)로 끝났습니다.</translation>
    </message>
    <message>
        <source>Its own output says why.</source>
        <translation>프로그램의 출력에 이유가 나와 있습니다.</translation>
    </message>
    <message>
        <source>With ROCm %1, a program such as PyTorch may crash when it sees GPUs of two architectures.</source>
        <extracomment>%1 = version</extracomment>
        <translation>ROCm %1에서는 PyTorch 같은 프로그램이 아키텍처가 서로 다른 GPU를 함께 인식하면 비정상 종료될 수 있습니다.</translation>
    </message>
    <message>
        <source>Open a terminal on one GPU for each program, or use ROCm %2 or later.</source>
        <extracomment>%2 = other version</extracomment>
        <translation>프로그램마다 한 GPU에서 터미널을 열거나 ROCm %2 이상을 사용하세요.</translation>
    </message>
    <message>
        <source>Data that passed through the host&apos;s memory from %1 to %2 arrived changed.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>호스트 메모리를 거쳐 %1에서 %2(으)로 보낸 데이터가 바뀐 채 도착했습니다.</translation>
    </message>
    <message>
        <source>Do not split a model over these two GPUs. Reseat the cards or change the dock&apos;s cable, update the AMD driver, and validate again.</source>
        <translation>이 두 GPU에 모델을 나누어 실행하지 마세요. 카드를 다시 꽂거나 도크 케이블을 바꾸고, AMD 드라이버를 업데이트한 후 다시 검증하세요.</translation>
    </message>
    <message>
        <source>It computed right while all the GPUs were working at once.</source>
        <translation>모든 GPU가 동시에 작동하는 동안에도 올바르게 계산했습니다.</translation>
    </message>
    <message>
        <source>While the other GPUs were working too, %1 computed %2 of %3 results wrongly.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = total</extracomment>
        <translation>다른 GPU와 동시에 작동하는 동안 %1의 계산 결과 %3개 중 %2개가 틀렸습니다.</translation>
    </message>
    <message>
        <source>Check that the power supply can feed all the GPUs, update the AMD driver and ROCm, and validate again.</source>
        <translation>전원 공급 장치의 용량이 모든 GPU에 충분한지 확인하고, AMD 드라이버와 ROCm을 업데이트한 후 다시 검증하세요.</translation>
    </message>
    <message>
        <source>Its memory moves %1 GB/s, with right results.</source>
        <extracomment>%1 = number</extracomment>
        <translation>메모리 전송 속도는 %1 GB/s이며 결과도 올바릅니다.</translation>
    </message>
    <message>
        <source>Tandem cannot tell which format %1 should have.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 파일을 어떤 형식으로 저장해야 할지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>End the name with .html, .csv or .json.</source>
        <translation>이름이 .html, .csv 또는 .json으로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>Create it, or choose another.</source>
        <translation>폴더를 만들거나 다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>The link of %1 carries %2 GB/s, because it came up much narrower or slower than the card can go.</source>
        <extracomment>%1 = GPU, %2 = number</extracomment>
        <translation>%1의 링크 속도는 %2 GB/s입니다. 카드가 지원하는 것보다 훨씬 적은 레인 수나 낮은 속도로 연결되었기 때문입니다.</translation>
    </message>
    <message>
        <source>That is normal in a small slot or an OCuLink dock, and slows only the loading of data. Otherwise reseat the card, and check any riser cable.</source>
        <translation>작은 슬롯이나 OCuLink 도크에서는 정상이며 데이터를 로드하는 속도만 느려집니다. 그런 경우가 아니면 카드를 다시 꽂고 라이저 케이블을 확인하세요.</translation>
    </message>
    <message>
        <source>The link of %1 carries %2 GB/s. The system says too little about it to tell whether that is normal.</source>
        <extracomment>%1 = GPU, %2 = number</extracomment>
        <translation>%1의 링크 속도는 %2 GB/s입니다. 시스템이 제공하는 정보가 부족하여 정상인지는 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The link of %1 carries only %2 GB/s of the %3 GB/s that it is rated for.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = rating</extracomment>
        <translation>%1의 링크 속도가 정격 %3 GB/s 중 %2 GB/s에 그칩니다.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, and measure again. Then reseat the card; in a dock, try a short 40 Gb/s cable straight into a USB4 port.</source>
        <translation>GPU를 사용하는 다른 프로그램을 닫고 다시 측정하세요. 그래도 같으면 카드를 다시 꽂으세요. 도크를 사용한다면 짧은 40 Gb/s 케이블로 USB4 포트에 직접 연결해 보세요.</translation>
    </message>
    <message>
        <source>The link of %1 carries %2 GB/s of the %3 GB/s that it is rated for, which is normal.</source>
        <extracomment>%1 = GPU, %2 = number, %3 = rating</extracomment>
        <translation>%1의 링크 속도는 정격 %3 GB/s 중 %2 GB/s로 정상입니다.</translation>
    </message>
    <message>
        <source>A copy from %1 to %2 delivered wrong data, so it has no figure.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>%1에서 %2(으)로 복사할 때 잘못된 데이터가 전달되어 측정값이 없습니다.</translation>
    </message>
    <message>
        <source>Run Validate, which names the part that is at fault.</source>
        <translation>검증 단계를 실행하면 어느 부분이 원인인지 알 수 있습니다.</translation>
    </message>
    <message>
        <source>The GPUs have no peer access. That is normal on Windows, and nothing is broken: data between them passes through the host&apos;s memory, which is slower. Programs that each use one GPU lose nothing.</source>
        <translation>GPU 간 피어 액세스가 없습니다. Windows에서는 정상이며 고장이 아닙니다. GPU 간 데이터가 호스트 메모리를 거치므로 더 느릴 뿐입니다. GPU를 하나씩만 사용하는 프로그램에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Peer access works in %1 of %2 directions. There, data goes straight from one GPU to the other.</source>
        <extracomment>%1 = number, %2 = total</extracomment>
        <translation>피어 액세스가 %2개 방향 중 %1개에서 작동합니다. 그 방향에서는 데이터가 GPU 간에 직접 전달됩니다.</translation>
    </message>
    <message>
        <source>ROCm&apos;s own tests were all skipped.</source>
        <translation>ROCm 자체 테스트를 모두 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>%1 is now installed.</source>
        <extracomment>%1 = program</extracomment>
        <translation>%1 설치를 마쳤습니다.</translation>
    </message>
    <message>
        <source>This release of ROCm has no &quot;%1&quot; command.</source>
        <extracomment>%1 = command</extracomment>
        <translation>이 ROCm 릴리스에는 &quot;%1&quot; 명령이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing to do, unless one of your programs asks for it.</source>
        <translation>사용하는 프로그램이 요구하지 않는 한 할 일은 없습니다.</translation>
    </message>
    <message>
        <source>%1 stays the default ROCm, because apps that are built for it, such as those that use ZLUDA, would stop working.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1을(를) 기본 ROCm으로 유지합니다. 바꾸면 ZLUDA를 쓰는 앱처럼 이에 맞춰 만든 앱이 작동하지 않기 때문입니다.</translation>
    </message>
    <message>
        <source>Nothing to do: all else in Tandem works without this step. Only if you compile HIP programs, tick “Make it the default anyway”, or run &quot;tandem-cli rewire&quot;.</source>
        <translation>할 일은 없습니다. 이 단계 없이도 Tandem의 다른 기능은 모두 작동합니다. HIP 프로그램을 컴파일하는 경우에만 [그래도 기본값으로 설정]을 선택하거나 &quot;tandem-cli rewire&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>%1 will no longer be the default ROCm. Apps that are built for it, such as those that use ZLUDA, may stop working.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1은(는) 더 이상 기본 ROCm이 아니게 됩니다. ZLUDA를 쓰는 앱처럼 이에 맞춰 만든 앱이 작동하지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>If one does, roll back.</source>
        <translation>그런 앱이 있으면 롤백하세요.</translation>
    </message>
    <message>
        <source>Tandem will try it all the same. It is safer to update the driver from %4 and restart first.</source>
        <extracomment>%4 = link</extracomment>
        <translation>그래도 Tandem이 시도해 봅니다. 먼저 %4에서 드라이버를 업데이트하고 다시 시작하는 편이 안전합니다.</translation>
    </message>
    <message>
        <source>ROCm on Windows is not known to support %1 (%2). Tandem will try it all the same.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>Windows용 ROCm이 %1(%2)을(를) 지원하는지는 확인되지 않았습니다. 그래도 Tandem이 시도해 봅니다.</translation>
    </message>
    <message>
        <source>If it fails, programs with a Vulkan mode, such as llama.cpp, can still use it.</source>
        <translation>실패하더라도 llama.cpp처럼 Vulkan 모드가 있는 프로그램에서는 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>This PC keeps the layout that it was set up with, until you choose the other.</source>
        <translation>다른 구성을 선택하기 전까지 이 PC는 설정할 때의 구성을 유지합니다.</translation>
    </message>
    <message>
        <source>The split layout cannot use %1, because it does not list %2.</source>
        <extracomment>%1 = ROCm stack, %2 = GPU</extracomment>
        <translation>%1이(가) %2을(를) 인식하지 않아 분리 구성에서 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The split layout cannot use %1, because its runtime does not work.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1의 런타임이 작동하지 않아 분리 구성에서 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose the unified layout, or repair that SDK with its installer.</source>
        <translation>통합 구성을 선택하거나, 설치 프로그램으로 해당 SDK를 복구하세요.</translation>
    </message>
    <message>
        <source>AMD does not name %2 among the GPUs that %1 supports.</source>
        <extracomment>%1 = ROCm stack, %2 = GPU</extracomment>
        <translation>AMD는 %1이(가) 지원하는 GPU에 %2을(를) 포함하지 않았습니다.</translation>
    </message>
    <message>
        <source>Tandem will try it. If it fails, choose the unified layout.</source>
        <translation>Tandem이 시도해 봅니다. 실패하면 통합 구성을 선택하세요.</translation>
    </message>
    <message>
        <source>The AMD driver&apos;s own HIP runtime could not be loaded.</source>
        <translation>AMD 드라이버에 포함된 HIP 런타임을 불러오지 못했습니다.</translation>
    </message>
    <message>
        <source>The ROCm that Tandem installs brings its own runtime, so set-up can go on. For programs that use the driver&apos;s, install Adrenalin %1 or later from %2</source>
        <extracomment>%1 = version, %2 = link</extracomment>
        <translation>Tandem이 설치하는 ROCm에는 자체 런타임이 있어 설정을 계속할 수 있습니다. 드라이버의 런타임을 쓰는 프로그램을 위해서는 Adrenalin %1 이상을 설치하세요: %2</translation>
    </message>
    <message>
        <source>The AMD driver&apos;s own HIP runtime needs rocm_kpack.dll, which this driver package does not install.</source>
        <translation>AMD 드라이버에 포함된 HIP 런타임에는 rocm_kpack.dll이 필요하지만, 이 드라이버 패키지는 그 파일을 설치하지 않습니다.</translation>
    </message>
    <message>
        <source>This ROCm does not name %1 among its targets, though its kernels for it are installed.</source>
        <extracomment>%1 = target</extracomment>
        <translation>이 ROCm의 대상 목록에는 %1이(가) 없지만, 해당 커널은 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>Nothing to do if Tandem&apos;s own checks of each GPU pass.</source>
        <translation>Tandem이 직접 하는 각 GPU 검사를 통과하면 할 일은 없습니다.</translation>
    </message>
    <message>
        <source>&quot;rocm-sdk %1&quot; failed. That can happen on a PC that works.</source>
        <extracomment>%1 = command</extracomment>
        <translation>&quot;rocm-sdk %1&quot;이(가) 실패했습니다. 정상인 PC에서도 생길 수 있는 일입니다.</translation>
    </message>
    <message>
        <source>Some of ROCm&apos;s own tests failed: %1. That can happen on a PC that works.</source>
        <extracomment>%1 = tests</extracomment>
        <translation>ROCm 자체 테스트 일부가 실패했습니다: %1. 정상인 PC에서도 생길 수 있는 일입니다.</translation>
    </message>
    <message>
        <source>%1 cannot be installed until Windows has restarted.</source>
        <extracomment>%1 = program</extracomment>
        <translation>Windows를 다시 시작해야 %1을(를) 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>Restart the PC, and try again.</source>
        <translation>PC를 다시 시작한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>winget reports that %1 is installed, but Tandem does not find it yet.</source>
        <extracomment>%1 = program</extracomment>
        <translation>winget은 %1이(가) 설치되었다고 보고하지만 Tandem은 아직 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>ROCm may not fit. %3 is enough, so free some space, or choose an install folder on another drive.</source>
        <extracomment>%3 = advised size</extracomment>
        <translation>ROCm이 들어가지 않을 수 있습니다. %3이면 충분하니 공간을 확보하거나 다른 드라이브의 설치 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>ROCm is not known to work with the Python that you named, %1.</source>
        <extracomment>%1 = file</extracomment>
        <translation>지정한 Python(%1)에서 ROCm이 작동하는지는 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Tandem will try it. If that fails, let Tandem find a Python.</source>
        <translation>Tandem이 시도해 봅니다. 실패하면 Tandem이 Python을 찾게 하세요.</translation>
    </message>
    <message>
        <source>A Python on this PC brings an old Visual C++ runtime of its own, as older Anaconda does. ROCm cannot load beside that.</source>
        <translation>이 PC에는 이전 Anaconda처럼 오래된 Visual C++ 런타임을 자체 포함한 Python이 있습니다. 거기서는 ROCm을 불러올 수 없습니다.</translation>
    </message>
    <message>
        <source>Nothing to do: Install fetches Python %1 into the install folder, and leaves yours alone.</source>
        <extracomment>%1 = version</extracomment>
        <translation>할 일은 없습니다. [설치] 단계가 Python %1을(를) 설치 폴더에 내려받으며, 기존 Python은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>This version of Windows (build %1) is older than ROCm asks for.</source>
        <extracomment>%1 = number</extracomment>
        <translation>이 Windows 버전(빌드 %1)은 ROCm이 요구하는 것보다 오래되었습니다.</translation>
    </message>
    <message>
        <source>Tandem will try all the same. If it does not work, update to Windows 11.</source>
        <translation>그래도 Tandem이 시도해 봅니다. 작동하지 않으면 Windows 11로 업데이트하세요.</translation>
    </message>
    <message>
        <source>Update the AMD driver, or choose the unified layout.</source>
        <translation>AMD 드라이버를 업데이트하거나 통합 구성을 선택하세요.</translation>
    </message>
    <message>
        <source>The runtime copied data from %1 to %2 before that data was ready, and no error was reported.</source>
        <extracomment>%1 = GPU, %2 = other GPU</extracomment>
        <translation>런타임이 데이터가 준비되기 전에 %1에서 %2(으)로 복사했으며, 오류는 보고되지 않았습니다.</translation>
    </message>
    <message>
        <source>Programs that each use one GPU are safe. Do not split a model over these two GPUs until a newer AMD driver and ROCm pass this check.</source>
        <translation>GPU를 하나씩만 쓰는 프로그램은 안전합니다. 더 새로운 AMD 드라이버와 ROCm으로 이 검사를 통과할 때까지는 모델 하나를 이 두 GPU에 나누지 마세요.</translation>
    </message>
    <message>
        <source>The venv in %1 was made from a Python with an old Visual C++ runtime of its own. ROCm may not load beside that.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1의 venv는 오래된 Visual C++ 런타임을 자체 포함한 Python으로 만들어졌습니다. 이 때문에 ROCm이 로드되지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>If ROCm does not load, delete that folder and run the set-up again. Tandem then takes another Python.</source>
        <translation>ROCm이 로드되지 않으면 그 폴더를 삭제하고 설정을 다시 실행하세요. 그러면 Tandem이 다른 Python을 사용합니다.</translation>
    </message>
    <message>
        <source>Give each GPU a program of its own, and update the AMD driver. The Validate step shows which GPU is at fault.</source>
        <translation>GPU마다 별도의 프로그램을 사용하고 AMD 드라이버를 업데이트하세요. 어느 GPU가 문제인지는 검증 단계에서 알 수 있습니다.</translation>
    </message>
    <message>
        <source>Remove that setting. Tandem&apos;s own Install step uses AMD&apos;s index.</source>
        <translation>그 설정을 제거하세요. Tandem의 설치 단계는 AMD의 인덱스를 사용합니다.</translation>
    </message>
    <message>
        <source>The address of the index cannot be read. It is not shown here, because it may hold a password.</source>
        <translation>인덱스 주소를 읽을 수 없습니다. 암호가 들어 있을 수 있으므로 여기에 표시하지 않습니다.</translation>
    </message>
    <message>
        <source>Write it as https://NAME:PASSWORD@HOST/PATH. In the password, signs such as / # ? must be percent-encoded.</source>
        <translation>https://NAME:PASSWORD@HOST/PATH 형식으로 쓰세요. 암호의 / # ? 같은 기호는 퍼센트 인코딩해야 합니다.</translation>
    </message>
    <message>
        <source>%1 has a line of JSON that is longer than %2.</source>
        <extracomment>%1 = file, %2 = size</extracomment>
        <translation>%1에 %2보다 긴 JSON 줄이 있습니다.</translation>
    </message>
    <message>
        <source>Save the log as plain text.</source>
        <translation>로그를 일반 텍스트로 저장하세요.</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is &quot;%3&quot;, which Tandem does not know. It follows Windows instead.</source>
        <extracomment>%1 = file, %2 = name, %3 = value</extracomment>
        <translation>%1의 &quot;%2&quot; 값이 &quot;%3&quot;인데 Tandem이 알 수 없는 값입니다. 대신 Windows 설정을 따릅니다.</translation>
    </message>
    <message>
        <source>Choose it again in the window, or write one of: %4.</source>
        <extracomment>%4 = values</extracomment>
        <translation>창에서 다시 선택하거나 다음 중 하나를 쓰세요: %4.</translation>
    </message>
    <message>
        <source>The lines of this text were broken by the window that showed it, and Tandem cannot be sure how they go together.</source>
        <translation>이 텍스트는 표시한 창에서 줄이 바뀌어, Tandem이 줄이 어떻게 이어지는지 확신할 수 없습니다.</translation>
    </message>
    <message>
        <source>Make that window wider and run the program again, or save its output to a file.</source>
        <translation>그 창을 넓히고 프로그램을 다시 실행하거나 출력을 파일로 저장하세요.</translation>
    </message>
    <message>
        <source>Name the GPU by its PCI address. If one of them is gone for good, run &quot;tandem-cli detect --forget-absent&quot;.</source>
        <translation>GPU를 PCI 주소로 지정하세요. 그중 하나를 더 이상 쓰지 않는다면 &quot;tandem-cli detect --forget-absent&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>Attach it and try again. If it is gone for good, choose “Forget it” on the page of your GPUs, or run &quot;tandem-cli detect --forget-absent&quot;.</source>
        <translation>연결한 뒤 다시 시도하세요. 더 이상 쓰지 않는다면 GPU 페이지에서 [등록 해제]를 선택하거나 &quot;tandem-cli detect --forget-absent&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>ROCm&apos;s own tests did not pass when they were last tried. That can happen on a PC that works.</source>
        <translation>ROCm 자체 테스트가 지난번 실행에서 통과하지 못했습니다. 정상적으로 작동하는 PC에서도 그럴 수 있습니다.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli validate&quot;. It tries them again, and its checks of each GPU decide.</source>
        <translation>&quot;tandem-cli validate&quot;를 실행하세요. 테스트를 다시 실행하며, 각 GPU의 검사로 판정합니다.</translation>
    </message>
    <message>
        <source>These packages have lost files: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>다음 패키지의 파일이 없어졌습니다: %1.</translation>
    </message>
    <message>
        <source>Run the Install step, or &quot;tandem-cli install&quot;. It puts them back.</source>
        <translation>설치 단계 또는 &quot;tandem-cli install&quot;을 실행하세요. 파일을 되돌려 놓습니다.</translation>
    </message>
    <message>
        <source>These do not load, and will be reinstalled: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>다음 패키지를 불러올 수 없어 다시 설치합니다: %1.</translation>
    </message>
    <message>
        <source>These packages need a version that is being replaced, and may stop working: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>다음 패키지는 교체될 버전이 필요하므로 작동하지 않을 수 있습니다: %1.</translation>
    </message>
    <message>
        <source>Afterwards, update them or uninstall them.</source>
        <translation>나중에 업데이트하거나 제거하세요.</translation>
    </message>
    <message>
        <source>These packages use what is being replaced, and accept the new version: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>다음 패키지는 교체될 항목을 사용하며, 새 버전도 허용합니다: %1.</translation>
    </message>
    <message>
        <source>%1 (%2) is in another install folder, so it stays.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>%1(%2)은(는) 다른 설치 폴더에 있으므로 남겨 둡니다.</translation>
    </message>
    <message>
        <source>To remove it too, uninstall without naming a folder.</source>
        <translation>이것도 제거하려면 폴더를 지정하지 않고 제거하세요.</translation>
    </message>
    <message>
        <source>%1 is a link to %2 (%3). Tandem follows no link, so both stay.</source>
        <extracomment>%1 = folder, %2 = other folder, %3 = size</extracomment>
        <translation>%1은(는) %2(%3)에 대한 링크입니다. Tandem은 링크를 따라가지 않으므로 둘 다 남겨 둡니다.</translation>
    </message>
    <message>
        <source>If you no longer need them, delete them yourself.</source>
        <translation>더 이상 필요 없으면 직접 삭제하세요.</translation>
    </message>
    <message>
        <source>Everything but your own files is deleted from %1, which freed %2.</source>
        <extracomment>%1 = folder, %2 = size</extracomment>
        <translation>%1에서 사용자 파일을 제외한 모든 것을 삭제하여 %2을(를) 확보했습니다.</translation>
    </message>
    <message>
        <source>%1 also holds files of your own, and they stay: %2</source>
        <extracomment>%1 = folder, %2 = files</extracomment>
        <translation>%1에는 사용자 파일도 있으며, 이 파일은 남겨 둡니다: %2</translation>
    </message>
    <message>
        <source>Set-up is undone. The folders that are named above as staying are still there.</source>
        <translation>설정을 되돌렸습니다. 위에서 남겨 둔다고 한 폴더는 그대로 있습니다.</translation>
    </message>
    <message>
        <source>Tandem has installed nothing in %1, so nothing was changed.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>Tandem은 %1에 아무것도 설치하지 않았으므로 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli storage&quot; to see its folders.</source>
        <translation>&quot;tandem-cli storage&quot;를 실행하여 폴더를 확인하세요.</translation>
    </message>
    <message>
        <source>This text shows that the program worked, and none of the problems that Tandem knows.</source>
        <translation>이 텍스트는 프로그램이 작동했음을 보여 주며, Tandem이 아는 문제는 없습니다.</translation>
    </message>
    <message>
        <source>The lines of this text were broken by the window that showed it, so Tandem may have missed its cause.</source>
        <translation>이 텍스트는 표시한 창에서 줄이 바뀌어, Tandem이 원인을 놓쳤을 수 있습니다.</translation>
    </message>
    <message>
        <source>This text proves none of the causes that Tandem knows, but it does not show that the program succeeded either.</source>
        <translation>이 텍스트는 Tandem이 아는 어떤 원인도 입증하지 않지만, 프로그램이 성공했다는 것도 보여 주지 않습니다.</translation>
    </message>
    <message>
        <source>Give the program&apos;s whole output, up to its last line.</source>
        <translation>프로그램의 출력을 마지막 줄까지 모두 제공하세요.</translation>
    </message>
    <message>
        <source>OLLAMA_HOST holds a name and a password, so Tandem does not contact that server.</source>
        <translation>OLLAMA_HOST에 이름과 암호가 들어 있으므로 Tandem은 그 서버에 연결하지 않습니다.</translation>
    </message>
    <message>
        <source>To have Tandem manage an Ollama on this PC, remove that variable.</source>
        <translation>이 PC의 Ollama를 Tandem으로 관리하려면 그 변수를 제거하세요.</translation>
    </message>
    <message>
        <source>Restart Ollama: it looks for GPUs only when it starts. With OLLAMA_DEBUG=1, its log also names a GPU that failed to start.</source>
        <translation>Ollama를 다시 시작하세요. GPU는 시작할 때만 찾습니다. OLLAMA_DEBUG=1이면 시작에 실패한 GPU도 로그에 나옵니다.</translation>
    </message>
    <message>
        <source>Ollama does not list %1, and OLLAMA_LLM_LIBRARY is set, which allows it only &quot;%2&quot;.</source>
        <extracomment>%1 = GPU, %2 = library</extracomment>
        <translation>Ollama 목록에 %1이(가) 없으며, OLLAMA_LLM_LIBRARY가 설정되어 있어 &quot;%2&quot;만 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>Remove that variable, and restart Ollama.</source>
        <translation>그 변수를 제거하고 Ollama를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Ollama uses %1 through Vulkan, and its log does not say why not through ROCm.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Ollama가 %1을(를) Vulkan으로 사용하며, ROCm을 쓰지 않는 이유는 로그에 없습니다.</translation>
    </message>
    <message>
        <source>If it is slow, set OLLAMA_DEBUG=1 and restart Ollama. Its log then names a GPU that failed to start.</source>
        <translation>느리다면 OLLAMA_DEBUG=1을 설정하고 Ollama를 다시 시작하세요. 그러면 시작에 실패한 GPU가 로그에 나옵니다.</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, and pin each model to a GPU. If they are pinned, choose smaller models or a shorter context.</source>
        <translation>Tandem의 Ollama 스위치를 켜고 각 모델을 GPU에 고정하세요. 이미 고정했다면 더 작은 모델이나 더 짧은 컨텍스트를 선택하세요.</translation>
    </message>
    <message>
        <source>To fit %2, the pinned %1 gets a context of %3 tokens instead of %4. Used without the pin, the model keeps its context.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = number, %4 = other number</extracomment>
        <translation>%2에 맞추기 위해, 고정한 %1의 컨텍스트는 %4개가 아니라 %3개 토큰이 됩니다. 고정 없이 사용하면 모델의 컨텍스트는 그대로입니다.</translation>
    </message>
    <message>
        <source>If your chats are longer than that, choose a GPU with more memory.</source>
        <translation>대화가 이보다 길다면 메모리가 더 많은 GPU를 선택하세요.</translation>
    </message>
    <message>
        <source>The pin of %1 to %2 does not hold now. That happens after a restart of the PC, a new order of the GPUs, or an update of Ollama or of the model.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>%1을(를) %2에 고정한 것이 지금은 유효하지 않습니다. PC를 다시 시작하거나, GPU 순서가 바뀌거나, Ollama 또는 모델이 업데이트된 뒤에 그렇게 됩니다.</translation>
    </message>
    <message>
        <source>Loading %1 on %2 would unload your other models, because only %3 of system memory is free.</source>
        <extracomment>%1 = model, %2 = GPU, %3 = size</extracomment>
        <translation>시스템 메모리의 여유가 %3뿐이므로 %1을(를) %2에 불러오면 다른 모델이 언로드됩니다.</translation>
    </message>
    <message>
        <source>Apply the toggle again, or run &quot;tandem-cli ollama on&quot;. That gives this GPU a server of its own.</source>
        <translation>스위치를 다시 적용하거나 &quot;tandem-cli ollama on&quot;을 실행하세요. 이 GPU 전용 서버가 생깁니다.</translation>
    </message>
    <message>
        <source>You asked for the check &quot;%1&quot;, and it did not run.</source>
        <extracomment>%1 = check</extracomment>
        <translation>요청한 검사 &quot;%1&quot;이(가) 실행되지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier result of this command. It would be replaced.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1이(가) 이미 있으며 이 명령의 이전 결과가 아닙니다. 이 파일은 바뀌게 됩니다.</translation>
    </message>
    <message>
        <source>To keep it, give another name with --out.</source>
        <translation>유지하려면 --out으로 다른 이름을 지정하세요.</translation>
    </message>
    <message>
        <source>The toggle has stored a context length of %1 tokens, which limits every model.</source>
        <extracomment>%1 = number</extracomment>
        <translation>스위치가 %1개 토큰의 컨텍스트 길이를 저장해 두어 모든 모델이 제한됩니다.</translation>
    </message>
    <message>
        <source>The pin of %1 to %2 was made for another context length than the one in force now.</source>
        <extracomment>%1 = model, %2 = GPU</extracomment>
        <translation>%1을(를) %2에 고정할 때의 컨텍스트 길이가 지금 적용 중인 것과 다릅니다.</translation>
    </message>
    <message>
        <source>%1 has pip %2, which cannot try an install before it changes anything.</source>
        <extracomment>%1 = folder, %2 = version</extracomment>
        <translation>%1의 pip 버전은 %2이며, 변경하기 전에 설치를 미리 시험할 수 없습니다.</translation>
    </message>
    <message>
        <source>Run %3 -m pip install --upgrade pip, and then install again.</source>
        <extracomment>%3 = program</extracomment>
        <translation>%3 -m pip install --upgrade pip 명령을 실행한 다음 다시 설치하세요.</translation>
    </message>
    <message>
        <source>Its own line says what it needs. Supply that, and ask for it again.</source>
        <translation>필요한 것은 해당 검사의 줄에 나와 있습니다. 준비한 다음 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Save the program&apos;s output as text, and use that file. If it is text already, save it again with the encoding UTF-8.</source>
        <translation>프로그램의 출력을 텍스트로 저장한 뒤 그 파일을 사용하세요. 이미 텍스트라면 인코딩을 UTF-8로 하여 다시 저장하세요.</translation>
    </message>
    <message>
        <source>%1 is saved in an encoding that Tandem cannot read.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 파일은 Tandem이 읽을 수 없는 인코딩으로 저장되어 있습니다.</translation>
    </message>
    <message>
        <source>Open it in Notepad, choose Save As, and pick the encoding UTF-8.</source>
        <translation>메모장에서 열고 [다른 이름으로 저장]에서 인코딩을 UTF-8로 선택하세요.</translation>
    </message>
    <message>
        <source>Tandem could not finish, because of a fault of its own.</source>
        <translation>Tandem 자체의 오류 때문에 완료하지 못했습니다.</translation>
    </message>
    <message>
        <source>Try again. If it happens again, please report it with these details.</source>
        <translation>다시 시도하세요. 또 발생하면 이 세부 정보와 함께 신고해 주세요.</translation>
    </message>
    <message>
        <source>A script in your Startup folder starts the GPUs&apos; own servers again each time you sign in.</source>
        <translation>로그인할 때마다 시작프로그램 폴더의 스크립트가 각 GPU의 전용 서버를 다시 시작합니다.</translation>
    </message>
    <message>
        <source>To do without it, untick that choice on the Ollama page, or run &quot;tandem-cli ollama on --at-sign-in no&quot;.</source>
        <translation>필요하지 않으면 Ollama 페이지에서 해당 항목의 선택을 해제하거나 &quot;tandem-cli ollama on --at-sign-in no&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>This PC has changed since you saw the plan, and more would now have to be done. Nothing was changed.</source>
        <translation>계획을 확인한 뒤 이 PC가 바뀌어 더 많은 작업이 필요해졌습니다. 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Try again to see the new plan.</source>
        <translation>다시 시도하여 새 계획을 확인하세요.</translation>
    </message>
    <message>
        <source>The history has no entry %1 that can be undone.</source>
        <extracomment>%1 = number</extracomment>
        <translation>변경 내역에 되돌릴 수 있는 항목 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>The script that starts the GPUs&apos; own servers when you sign in is missing or out of date.</source>
        <translation>로그인할 때 각 GPU의 전용 서버를 시작하는 스크립트가 없거나 오래되었습니다.</translation>
    </message>
    <message>
        <source>Tick that choice on the Ollama page, or run &quot;tandem-cli ollama on&quot;.</source>
        <translation>Ollama 페이지에서 해당 항목을 선택하거나 &quot;tandem-cli ollama on&quot;을 실행하세요.</translation>
    </message>
    <message>
        <source>Your settings were restored.</source>
        <translation>설정을 복원했습니다.</translation>
    </message>
    <message>
        <source>The packages on this index do not bring in all that is needed: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>이 인덱스의 패키지로는 필요한 항목이 모두 설치되지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Remove any variable whose name starts with PIP_, and try again.</source>
        <translation>이름이 PIP_로 시작하는 변수를 모두 제거하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The packages in %1 are in use by %2.</source>
        <extracomment>%1 = folder, %2 = programs</extracomment>
        <translation>%1의 패키지를 %2에서 사용 중입니다.</translation>
    </message>
    <message>
        <source>Close that program, and try again. The number is its process id in Task Manager.</source>
        <translation>그 프로그램을 닫고 다시 시도하세요. 숫자는 작업 관리자에 표시되는 프로세스 ID입니다.</translation>
    </message>
    <message>
        <source>No earlier version is set aside in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1에 보관 중인 이전 버전이 없습니다.</translation>
    </message>
    <message>
        <source>To download an older ROCm, run &quot;tandem-cli update --rocm VERSION&quot;.</source>
        <translation>예전 ROCm을 다운로드하려면 &quot;tandem-cli update --rocm VERSION&quot;을 실행하세요.</translation>
    </message>
    <message>
        <source>%1, which lists what is set aside, is damaged.</source>
        <extracomment>%1 = file</extracomment>
        <translation>보관 중인 항목이 기록된 %1 파일이 손상되었습니다.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli storage --free&quot;, which deletes the earlier version, and try again.</source>
        <translation>&quot;tandem-cli storage --free&quot;를 실행한 후 다시 시도하세요. 이 명령은 이전 버전을 삭제합니다.</translation>
    </message>
    <message>
        <source>The earlier packages are back in %1.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>이전 패키지를 %1에 되돌려 놓았습니다.</translation>
    </message>
    <message>
        <source>Tandem has gone back: the packages in %1 are as they were before.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>Tandem이 이전 버전으로 복귀했습니다. %1의 패키지는 이전 상태 그대로입니다.</translation>
    </message>
    <message>
        <source>The packages in %1 are whole again, with ROCm %2.</source>
        <extracomment>%1 = folder, %2 = version</extracomment>
        <translation>%1의 패키지가 다시 온전해졌으며, ROCm 버전은 %2입니다.</translation>
    </message>
    <message>
        <source>If an install or update was cut off, start it again. It goes on from the files already downloaded.</source>
        <translation>설치나 업데이트가 중단되었다면 다시 시작하세요. 이미 다운로드한 파일로 이어서 진행합니다.</translation>
    </message>
    <message>
        <source>The packages in %1 are as they were before the install.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1의 패키지는 설치 전 상태 그대로입니다.</translation>
    </message>
    <message>
        <source>%1 is locked for all users, so changing it needs an administrator.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1 폴더는 모든 사용자용으로 잠겨 있어 변경하려면 관리자 권한이 필요합니다.</translation>
    </message>
    <message>
        <source>Roll back, which asks for an administrator and unlocks it. Make the change, and then rewire for all users again.</source>
        <translation>롤백하세요. 관리자 권한을 요청한 뒤 잠금을 해제합니다. 변경을 마친 후 모든 사용자에 대해 다시 경로를 전환하세요.</translation>
    </message>
    <message>
        <source>No earlier version is set aside.</source>
        <translation>보관 중인 이전 버전이 없습니다.</translation>
    </message>
    <message>
        <source>ROCm %1, which is set aside now, will be deleted once the new version has passed its checks.</source>
        <extracomment>%1 = version</extracomment>
        <translation>현재 보관 중인 ROCm %1 버전은 새 버전이 검사를 통과하면 삭제됩니다.</translation>
    </message>
    <message>
        <source>The packages that entry %1 replaced can no longer be restored.</source>
        <extracomment>%1 = number</extracomment>
        <translation>항목 %1에서 교체된 패키지는 더 이상 복원할 수 없습니다.</translation>
    </message>
    <message>
        <source>Tandem keeps only the last earlier version of each Python, until you free that space.</source>
        <translation>Tandem은 Python마다 바로 이전 버전 하나만, 그 공간을 비울 때까지 보관합니다.</translation>
    </message>
    <message>
        <source>Going back would leave no ROCm in %1, where your settings point.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>이전 버전으로 복귀하면 현재 설정이 가리키는 %1에 ROCm이 남지 않습니다.</translation>
    </message>
    <message>
        <source>Roll back first.</source>
        <translation>먼저 롤백하세요.</translation>
    </message>
    <message>
        <source>There is no ROCm in %1 to update.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1에 업데이트할 ROCm이 없습니다.</translation>
    </message>
    <message>
        <source>Set this PC up first: open Tandem, or run &quot;tandem-cli setup&quot;.</source>
        <translation>먼저 이 PC를 설정하세요. Tandem을 열거나 &quot;tandem-cli setup&quot;을 실행하면 됩니다.</translation>
    </message>
    <message>
        <source>ROCm %1 is installed, and there is no newer release for this PC.</source>
        <extracomment>%1 = version</extracomment>
        <translation>ROCm %1 버전이 설치되어 있으며, 이 PC에 맞는 새 릴리스는 없습니다.</translation>
    </message>
    <message>
        <source>ROCm %1 is installed already.</source>
        <extracomment>%1 = version</extracomment>
        <translation>ROCm %1 버전은 이미 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>ROCm %1 is available for this PC. You have %2.</source>
        <extracomment>%1 = new version, %2 = installed version</extracomment>
        <translation>이 PC에서 ROCm %1 버전을 사용할 수 있습니다. 현재 버전은 %2입니다.</translation>
    </message>
    <message>
        <source>ROCm %1 is out, but asks for AMD&apos;s driver %2 or later.</source>
        <extracomment>%1 = version, %2 = driver</extracomment>
        <translation>ROCm %1 버전이 출시되었지만 AMD 드라이버 %2 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>Update the driver first, from %3</source>
        <extracomment>%3 = link</extracomment>
        <translation>먼저 %3 페이지에서 드라이버를 받아 업데이트하세요</translation>
    </message>
    <message>
        <source>ROCm %1 is not offered, because it failed its checks on this PC.</source>
        <extracomment>%1 = version</extracomment>
        <translation>ROCm %1 버전은 이 PC에서 검사에 실패했으므로 제안하지 않습니다.</translation>
    </message>
    <message>
        <source>To try it again all the same, run &quot;tandem-cli update --rocm %1&quot;.</source>
        <extracomment>%1 = version</extracomment>
        <translation>그래도 다시 시도하려면 &quot;tandem-cli update --rocm %1&quot; 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>With ROCm %1, these checks fail that passed before: %2.</source>
        <extracomment>%1 = version, %2 = checks</extracomment>
        <translation>ROCm %1에서는 이전에 통과했던 다음 검사에 실패합니다: %2.</translation>
    </message>
    <message>
        <source>Tandem will not offer that version again. To try it all the same, run &quot;tandem-cli update --rocm %1&quot;.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Tandem은 그 버전을 다시 제안하지 않습니다. 그래도 시도하려면 &quot;tandem-cli update --rocm %1&quot; 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>ROCm %1 has replaced %2, and passes every check that passed before.</source>
        <extracomment>%1 = new version, %2 = earlier version</extracomment>
        <translation>ROCm을 %2에서 %1(으)로 교체했으며, 이전에 통과했던 검사를 모두 통과했습니다.</translation>
    </message>
    <message>
        <source>To return to the earlier version, choose “Go back” under Updates, or run &quot;tandem-cli update --back&quot;.</source>
        <translation>이전 버전으로 복귀하려면 [업데이트]에서 [이전 버전으로 복귀]를 선택하거나 &quot;tandem-cli update --back&quot;을 실행하세요.</translation>
    </message>
    <message>
        <source>The checks that fail now did not pass before the update either, so the update stays.</source>
        <translation>지금 실패하는 검사는 업데이트 전에도 통과하지 못했으므로 업데이트를 유지합니다.</translation>
    </message>
    <message>
        <source>Ask the doctor, or run &quot;tandem-cli diagnose&quot;.</source>
        <translation>[문제 진단]을 사용하거나 &quot;tandem-cli diagnose&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>%1 has a new driver, %2, with which it has not been tested.</source>
        <extracomment>%1 = GPU, %2 = version</extracomment>
        <translation>%1에 새 드라이버(%2)가 설치되었지만, 이 드라이버로는 아직 테스트하지 않았습니다.</translation>
    </message>
    <message>
        <source>Open Tandem, or run &quot;tandem-cli validate&quot;.</source>
        <translation>Tandem을 열거나 &quot;tandem-cli validate&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>The version of ROCm or PyTorch has changed since the checks last ran.</source>
        <translation>마지막 검사 이후 ROCm 또는 PyTorch의 버전이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>The checks passed when they last ran, on %1.</source>
        <extracomment>%1 = date and time</extracomment>
        <translation>마지막 검사(%1)를 통과했습니다.</translation>
    </message>
    <message>
        <source>Some checks failed when they last ran, on %1.</source>
        <extracomment>%1 = date and time</extracomment>
        <translation>마지막 검사(%1)에서 일부 항목이 실패했습니다.</translation>
    </message>
    <message>
        <source>No results of the checks are stored yet.</source>
        <translation>저장된 검사 결과가 아직 없습니다.</translation>
    </message>
    <message>
        <source>Memory speed of %1: %2 GB/s before, and %3 GB/s after.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1의 메모리 속도: 변경 전 %2 GB/s, 변경 후 %3 GB/s.</translation>
    </message>
    <message>
        <source>FP32 speed of %1: %2 TFLOP/s before, and %3 TFLOP/s after.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1의 FP32 속도: 변경 전 %2 TFLOP/s, 변경 후 %3 TFLOP/s.</translation>
    </message>
    <message>
        <source>The memory speed of %1 has fallen from %2 to %3 GB/s.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1의 메모리 속도가 %2 GB/s에서 %3 GB/s로 떨어졌습니다.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, and test again. If it stays slow, go back to the earlier version.</source>
        <translation>GPU를 사용하는 다른 프로그램을 닫고 다시 테스트하세요. 계속 느리면 이전 버전으로 복귀하세요.</translation>
    </message>
    <message>
        <source>The FP32 speed of %1 has fallen from %2 to %3 TFLOP/s.</source>
        <extracomment>%1 = GPU, %2 = before, %3 = after</extracomment>
        <translation>%1의 FP32 속도가 %2 TFLOP/s에서 %3 TFLOP/s로 떨어졌습니다.</translation>
    </message>
    <message>
        <source>The driver of %1 has changed from %2 to %3, and its checks still pass.</source>
        <extracomment>%1 = GPU, %2 = earlier version, %3 = new version</extracomment>
        <translation>%1의 드라이버가 %2에서 %3(으)로 바뀌었으며, 검사는 여전히 통과합니다.</translation>
    </message>
    <message>
        <source>%1 passed its checks with driver %2, and fails with the new driver, %3.</source>
        <extracomment>%1 = GPU, %2 = earlier version, %3 = new version</extracomment>
        <translation>%1 장치는 드라이버 %2에서는 검사를 통과했지만 새 드라이버 %3에서는 실패합니다.</translation>
    </message>
    <message>
        <source>Restart the PC and test again. If it still fails, install driver %2 again.</source>
        <extracomment>%2 = earlier version</extracomment>
        <translation>PC를 다시 시작하고 다시 테스트하세요. 그래도 실패하면 드라이버 %2 버전을 다시 설치하세요.</translation>
    </message>
    <message>
        <source>No app was found in the usual places.</source>
        <translation>일반적인 위치에서 앱을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>If you have one, choose “Add a folder”, or run &quot;tandem-cli apps add FOLDER&quot;.</source>
        <translation>앱이 있다면 [폴더 추가]를 선택하거나 &quot;tandem-cli apps add FOLDER&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>An app that %1 tells of could not be read, and is left out.</source>
        <extracomment>%1 = file or folder</extracomment>
        <translation>%1에 기록된 앱 하나를 읽을 수 없어 제외했습니다.</translation>
    </message>
    <message>
        <source>If you miss it, add its folder yourself.</source>
        <translation>그 앱이 필요하면 폴더를 직접 추가하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the id of one app nor a folder.</source>
        <extracomment>%1 = name</extracomment>
        <translation>&quot;%1&quot;은(는) 앱 하나를 가리키는 ID도 아니고 폴더도 아닙니다.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli apps&quot; to see the ids.</source>
        <translation>ID를 보려면 &quot;tandem-cli apps&quot;를 실행하세요.</translation>
    </message>
    <message>
        <source>%1 holds no Python: neither a venv nor a built-in one.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1에 Python이 없습니다. venv도 내장 Python도 없습니다.</translation>
    </message>
    <message>
        <source>Choose the app&apos;s own folder, or the one that holds pyvenv.cfg or python.exe. Some apps make theirs when they first start.</source>
        <translation>앱 자체의 폴더나 pyvenv.cfg 또는 python.exe가 있는 폴더를 선택하세요. 일부 앱은 처음 시작할 때 Python 환경을 만듭니다.</translation>
    </message>
    <message>
        <source>The Python in %1 would not load what is installed in it. Nothing was changed.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1의 Python은 설치된 패키지를 불러오지 않도록 되어 있습니다. 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Open the file there whose name ends in ._pth, and add the line &quot;import site&quot; with no # before it.</source>
        <translation>그 폴더에서 이름이 ._pth로 끝나는 파일을 열고, 앞에 # 없이 &quot;import site&quot; 줄을 추가하세요.</translation>
    </message>
    <message>
        <source>%1 or its Python is no longer in %2.</source>
        <extracomment>%1 = app, %2 = folder</extracomment>
        <translation>%1 또는 그 Python이 더 이상 %2에 없습니다.</translation>
    </message>
    <message>
        <source>Attach its drive. If you have moved or deleted it, remove its shortcuts and take it off the list.</source>
        <translation>해당 드라이브를 연결하세요. 앱을 옮기거나 삭제했다면 바로 가기를 제거하고 목록에서 빼세요.</translation>
    </message>
    <message>
        <source>%1 uses DirectML, which does not follow Tandem&apos;s choice of a GPU.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1은(는) Tandem의 GPU 선택을 따르지 않는 DirectML을 사용합니다.</translation>
    </message>
    <message>
        <source>Choose the GPU in the app. Or repair it, which gives it a PyTorch for ROCm, and start it without its DirectML flag.</source>
        <translation>앱에서 GPU를 선택하세요. 또는 앱을 복구하여 ROCm용 PyTorch를 설치한 뒤 DirectML 플래그 없이 시작하세요.</translation>
    </message>
    <message>
        <source>%1 is on the list, as %2.</source>
        <extracomment>%1 = app, %2 = id
----------
%1 = model, %2 = id</extracomment>
        <translation>%1이(가) 목록에 있으며 ID는 %2입니다.</translation>
    </message>
    <message>
        <source>%1 is no longer among the folders that you added. Its files stay.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>추가한 폴더 목록에서 %1을(를) 뺐습니다. 파일은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>%1 is not among the folders that you added.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1은(는) 추가한 폴더 목록에 없습니다.</translation>
    </message>
    <message>
        <source>%1 brings its own engine, which Tandem leaves alone.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1에는 자체 엔진이 있으며, Tandem은 이를 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Choose its GPUs in the app itself, in its settings for hardware.</source>
        <translation>앱 자체의 하드웨어 설정에서 GPU를 선택하세요.</translation>
    </message>
    <message>
        <source>Choose a GPU for a model with &quot;lemonade load MODEL --llamacpp-device ROCm1 --save-options&quot;. Its log gives each GPU&apos;s number.</source>
        <translation>&quot;lemonade load MODEL --llamacpp-device ROCm1 --save-options&quot; 명령으로 모델의 GPU를 선택하세요. 각 GPU의 번호는 앱의 로그에 나와 있습니다.</translation>
    </message>
    <message>
        <source>%1 has no PyTorch yet.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1에 아직 PyTorch가 없습니다.</translation>
    </message>
    <message>
        <source>Repair it, which installs the one for your GPUs.</source>
        <translation>앱을 복구하세요. 사용 중인 GPU에 맞는 버전이 설치됩니다.</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, which is built for the processor or for NVIDIA and cannot use your GPUs.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>%1의 PyTorch %2은(는) 프로세서용 또는 NVIDIA용 빌드여서 이 PC의 GPU를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Repair it, on the Apps page or with &quot;tandem-cli apps repair&quot;. You can take that back.</source>
        <translation>[앱] 페이지나 &quot;tandem-cli apps repair&quot; 명령으로 복구하세요. 복구는 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Since its repair, %1 has been given PyTorch %2, which cannot use your GPUs. An app&apos;s own update can do that.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>복구한 뒤 %1에 이 PC의 GPU를 사용할 수 없는 PyTorch %2이(가) 설치되었습니다. 앱 자체의 업데이트로 이렇게 될 수 있습니다.</translation>
    </message>
    <message>
        <source>Repair it again, on the Apps page or with &quot;tandem-cli apps repair&quot;.</source>
        <translation>[앱] 페이지나 &quot;tandem-cli apps repair&quot; 명령으로 다시 복구하세요.</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, which lacks the code for %3, the GPU that it would take.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1의 PyTorch %2에는 앱이 사용하게 될 GPU인 %3용 코드가 없습니다.</translation>
    </message>
    <message>
        <source>Repair it, or choose another GPU for it.</source>
        <translation>앱을 복구하거나 다른 GPU를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2 with the code for %3, and would take that GPU.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1의 PyTorch %2에는 %3용 코드가 있으며, 시작하면 그 GPU를 사용합니다.</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, and would take %3. Only a check can tell whether it has the code for that GPU.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1에는 PyTorch %2이(가) 있으며, 시작하면 %3을(를) 사용합니다. 그 GPU용 코드가 있는지는 검사해야 알 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2, and would take %3, the GPU inside the processor, although there is a card.</source>
        <extracomment>%1 = app, %2 = version, %3 = GPU</extracomment>
        <translation>%1에는 PyTorch %2이(가) 있으며, 그래픽 카드가 있는데도 시작하면 프로세서 내장 GPU인 %3을(를) 사용합니다.</translation>
    </message>
    <message>
        <source>Choose the card for it, and start it from Tandem&apos;s shortcut.</source>
        <translation>그래픽 카드를 선택하고 Tandem의 바로 가기로 시작하세요.</translation>
    </message>
    <message>
        <source>%1 has PyTorch %2 for AMD&apos;s GPUs. Which one it would take is not known.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>%1에는 AMD GPU용 PyTorch %2이(가) 있습니다. 어느 GPU를 사용할지는 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose one for it, and start it from Tandem&apos;s shortcut.</source>
        <translation>GPU를 하나 선택하고 Tandem의 바로 가기로 시작하세요.</translation>
    </message>
    <message>
        <source>%1 reaches the GPU through %2, for which its PyTorch is right as it is.</source>
        <extracomment>%1 = app, %2 = ZLUDA or DirectML</extracomment>
        <translation>%1은(는) %2을(를) 통해 GPU를 사용하며, 이 방식에는 지금의 PyTorch가 맞습니다.</translation>
    </message>
    <message>
        <source>%1 uses ZLUDA, which would stop working with another PyTorch. Nothing was changed.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1은(는) ZLUDA를 사용하며, PyTorch를 바꾸면 ZLUDA가 작동하지 않게 됩니다. 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>To replace it all the same, run &quot;tandem-cli apps repair&quot; with --replace-zluda, and afterwards start the app without ZLUDA.</source>
        <translation>그래도 바꾸려면 --replace-zluda 옵션과 함께 &quot;tandem-cli apps repair&quot;를 실행하고, 이후에는 ZLUDA 없이 앱을 시작하세요.</translation>
    </message>
    <message>
        <source>%1 is started with %2, which can overrule the GPU that you chose.</source>
        <extracomment>%1 = app, %2 = flags or variables</extracomment>
        <translation>%1은(는) %2 설정으로 시작되며, 이 설정이 선택한 GPU보다 우선할 수 있습니다.</translation>
    </message>
    <message>
        <source>Take that out of the app&apos;s own settings, its batch file, or your arguments for it.</source>
        <translation>앱 자체의 설정, 배치 파일 또는 직접 지정한 인수에서 그 항목을 제거하세요.</translation>
    </message>
    <message>
        <source>“%1” in the Start menu starts the app on %2.</source>
        <extracomment>%1 = shortcut, %2 = GPU</extracomment>
        <translation>시작 메뉴의 &quot;%1&quot; 바로 가기는 앱을 %2에서 시작합니다.</translation>
    </message>
    <message>
        <source>No GPU is chosen for %1.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1에 선택된 GPU가 없습니다.</translation>
    </message>
    <message>
        <source>A shortcut for %1 is missing.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1의 바로 가기가 없습니다.</translation>
    </message>
    <message>
        <source>Choose its GPU again, which makes the shortcut anew.</source>
        <translation>GPU를 다시 선택하세요. 바로 가기가 새로 만들어집니다.</translation>
    </message>
    <message>
        <source>%1 is to run on %2, which is not attached now.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1은(는) %2에서 실행하도록 되어 있지만, 그 GPU가 지금 연결되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Attach it and try again, or choose another GPU on Tandem&apos;s Apps page.</source>
        <translation>연결하고 다시 시도하거나, Tandem의 [앱] 페이지에서 다른 GPU를 선택하세요.</translation>
    </message>
    <message>
        <source>No runtime on this PC lists %1, so an app cannot be kept to it.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>이 PC의 어떤 런타임도 %1을(를) 인식하지 않아 앱을 그 GPU에 고정할 수 없습니다.</translation>
    </message>
    <message>
        <source>Tandem cannot check %1, since it does not use a PyTorch for ROCm.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1은(는) ROCm용 PyTorch를 사용하지 않으므로 Tandem이 검사할 수 없습니다.</translation>
    </message>
    <message>
        <source>Start it, and see what it says of its GPU.</source>
        <translation>앱을 시작하고 GPU에 대해 표시되는 내용을 확인하세요.</translation>
    </message>
    <message>
        <source>Tandem does not know how %1 is started.</source>
        <extracomment>%1 = app</extracomment>
        <translation>Tandem이 %1의 시작 방법을 알지 못합니다.</translation>
    </message>
    <message>
        <source>Give it the arguments for its Python, such as main.py: under Options, or after -- on the command line.</source>
        <translation>앱의 Python에 전달할 인수(예: main.py)를 [옵션]이나 명령줄의 -- 뒤에 지정하세요.</translation>
    </message>
    <message>
        <source>The program that starts %1 was not found.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1을(를) 시작하는 프로그램을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Install that program again in its usual place, and open it once.</source>
        <translation>그 프로그램을 기본 위치에 다시 설치하고 한 번 여세요.</translation>
    </message>
    <message>
        <source>%1 is started by its own program or script, to which Tandem cannot pass arguments.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1은(는) 자체 프로그램이나 스크립트로 시작되므로 Tandem이 인수를 전달할 수 없습니다.</translation>
    </message>
    <message>
        <source>Put them in the app&apos;s own settings.</source>
        <translation>인수는 앱 자체의 설정에 입력하세요.</translation>
    </message>
    <message>
        <source>%1 is open already, and would not take up the choice of a GPU.</source>
        <extracomment>%1 = program</extracomment>
        <translation>%1이(가) 이미 열려 있어 GPU 선택이 적용되지 않습니다.</translation>
    </message>
    <message>
        <source>Close it, and start the app again.</source>
        <translation>그 프로그램을 닫고 앱을 다시 시작하세요.</translation>
    </message>
    <message>
        <source>%1 is starting, and sees only %2.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1을(를) 시작하는 중이며, 앱에는 %2만 보입니다.</translation>
    </message>
    <message>
        <source>%1 is starting, and chooses its GPU itself.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1을(를) 시작하는 중이며, GPU는 앱이 직접 선택합니다.</translation>
    </message>
    <message>
        <source>%1 is running on %2.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1이(가) %2에서 실행 중입니다.</translation>
    </message>
    <message>
        <source>%1 is running on %2, and not on %3.</source>
        <extracomment>%1 = app, %2 = GPU, %3 = other GPU</extracomment>
        <translation>%1이(가) %3이(가) 아닌 %2에서 실행 중입니다.</translation>
    </message>
    <message>
        <source>Close it, and start it from Tandem&apos;s shortcut.</source>
        <translation>앱을 닫고 Tandem의 바로 가기로 시작하세요.</translation>
    </message>
    <message>
        <source>%1 is running on the processor, not on a GPU.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1이(가) GPU가 아닌 프로세서에서 실행 중입니다.</translation>
    </message>
    <message>
        <source>Close it, and check it.</source>
        <translation>앱을 닫고 검사하세요.</translation>
    </message>
    <message>
        <source>%1 is running. Its GPU is unknown: neither the app nor Windows has said yet.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1이(가) 실행 중입니다. 앱도 Windows도 아직 알려 주지 않아 어느 GPU인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Show each program only the card: choose it on the Apps page, open a terminal on it, use &quot;tandem-cli run --gpu %3&quot;, or set HIP_VISIBLE_DEVICES for it.</source>
        <extracomment>%3 = address</extracomment>
        <translation>각 프로그램에 그래픽 카드만 보이게 하세요. [앱] 페이지에서 그 카드를 선택하거나, 그 GPU에서 터미널을 열거나, &quot;tandem-cli run --gpu %3&quot; 명령을 사용하거나, 프로그램에 HIP_VISIBLE_DEVICES를 설정하면 됩니다.</translation>
    </message>
    <message>
        <source>%1 has no pip, and none could be downloaded.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>%1에 pip이 없으며, 다운로드할 수도 없었습니다.</translation>
    </message>
    <message>
        <source>Your settings stay as they are, because %1 uses ZLUDA and would stop working.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1이(가) ZLUDA를 사용하여 설정을 바꾸면 작동하지 않게 되므로, 설정을 그대로 둡니다.</translation>
    </message>
    <message>
        <source>%1 uses ZLUDA, and may stop working when it is started its own way.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1은(는) ZLUDA를 사용하므로 앱 자체의 방식으로 시작하면 작동하지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Start it from a shortcut that Tandem makes on the Apps page, or roll back.</source>
        <translation>Tandem의 [앱] 페이지에서 만든 바로 가기로 시작하거나 롤백하세요.</translation>
    </message>
    <message>
        <source>Triton %1 is installed.</source>
        <extracomment>%1 = version</extracomment>
        <translation>Triton %1 버전이 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>Triton compiles with Microsoft&apos;s C++ build tools and the Windows SDK, which are not installed.</source>
        <translation>Triton은 Microsoft C++ 빌드 도구와 Windows SDK로 컴파일하는데, 이들이 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Install them on the Pre-flight page, or with &quot;tandem-cli get build-tools&quot;.</source>
        <translation>[사전 점검] 페이지나 &quot;tandem-cli get build-tools&quot; 명령으로 설치하세요.</translation>
    </message>
    <message>
        <source>Triton needs the headers of Python %1, which %2 lacks.</source>
        <extracomment>%1 = version, %2 = folder</extracomment>
        <translation>Triton에는 Python %1의 헤더가 필요하지만 %2에 없습니다.</translation>
    </message>
    <message>
        <source>Install that version of Python from python.org, and copy its folders include and libs there.</source>
        <translation>python.org에서 그 버전의 Python을 설치하고, include 폴더와 libs 폴더를 그곳에 복사하세요.</translation>
    </message>
    <message>
        <source>Repair the app. If that does not help, its last lines say why.</source>
        <translation>앱을 복구하세요. 그래도 해결되지 않으면 출력의 마지막 부분에서 이유를 확인하세요.</translation>
    </message>
    <message>
        <source>These do not load beside PyTorch: %1.</source>
        <extracomment>%1 = packages</extracomment>
        <translation>다음 패키지는 PyTorch와 함께 로드되지 않습니다: %1.</translation>
    </message>
    <message>
        <source>PyTorch %1 computes right on %2. Kinds of operation tried: %3.</source>
        <extracomment>%1 = version, %2 = GPU, %3 = number</extracomment>
        <translation>PyTorch %1이(가) %2에서 올바르게 계산합니다. 테스트한 연산 종류: %3가지.</translation>
    </message>
    <message>
        <source>PyTorch %1 and Triton compute right on %2. Kinds of operation tried: %3.</source>
        <extracomment>%1 = version, %2 = GPU, %3 = number</extracomment>
        <translation>PyTorch %1 및 Triton이 %2에서 올바르게 계산합니다. 테스트한 연산 종류: %3가지.</translation>
    </message>
    <message>
        <source>On %1, PyTorch got all %3 values of %2 right.</source>
        <extracomment>%1 = GPU, %2 = operation, %3 = number</extracomment>
        <translation>%1에서 PyTorch가 계산한 %2의 값 %3개가 모두 맞았습니다.</translation>
    </message>
    <message>
        <source>On %1, PyTorch stopped with an error in %2.</source>
        <extracomment>%1 = GPU, %2 = operation</extracomment>
        <translation>%1에서 PyTorch가 %2 실행 중 오류로 중지되었습니다.</translation>
    </message>
    <message>
        <source>Its last lines say why. If they name a missing file or kernel, install or repair PyTorch again.</source>
        <translation>출력의 마지막 부분에 이유가 나와 있습니다. 파일이나 커널이 없다고 나오면 PyTorch를 다시 설치하거나 복구하세요.</translation>
    </message>
    <message>
        <source>On %1, PyTorch crashed in %2.</source>
        <extracomment>%1 = GPU, %2 = operation</extracomment>
        <translation>%1에서 PyTorch가 %2 실행 중 비정상 종료되었습니다.</translation>
    </message>
    <message>
        <source>On %1, PyTorch did not finish %2 in the time allowed.</source>
        <extracomment>%1 = GPU, %2 = operation</extracomment>
        <translation>%1에서 PyTorch가 제한 시간 안에 %2을(를) 끝내지 못했습니다.</translation>
    </message>
    <message>
        <source>On %1, PyTorch got %3 of the %4 values of %2 wrong.</source>
        <extracomment>%1 = GPU, %2 = operation, %3 = number, %4 = total</extracomment>
        <translation>%1에서 PyTorch가 계산한 %2의 값 %4개 중 %3개가 틀렸습니다.</translation>
    </message>
    <message>
        <source>Its shortcut has a remedy. %1</source>
        <extracomment>%1 = what it does</extracomment>
        <translation>바로 가기에 조치가 적용되어 있습니다. %1</translation>
    </message>
    <message>
        <source>There is no remedy &quot;%1&quot;.</source>
        <extracomment>%1 = name</extracomment>
        <translation>&quot;%1&quot; 조치는 없습니다.</translation>
    </message>
    <message>
        <source>Name some of these with --remedies, or say none: %2.</source>
        <extracomment>%2 = ids</extracomment>
        <translation>--remedies에 none 또는 다음 중 하나 이상을 지정하세요: %2.</translation>
    </message>
    <message>
        <source>%1 is started by its own program, through which this remedy would not arrive.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1은(는) 자체 프로그램으로 시작되므로 이 조치가 전달되지 않습니다.</translation>
    </message>
    <message>
        <source>Make the same change in the app&apos;s own settings. For attention, ComfyUI has the argument --use-split-cross-attention.</source>
        <translation>앱 자체의 설정에서 똑같이 변경하세요. 어텐션의 경우 ComfyUI에는 --use-split-cross-attention 인수가 있습니다.</translation>
    </message>
    <message>
        <source>%1 passed all its checks on %2, so there is nothing to cure.</source>
        <extracomment>%1 = app, %2 = GPU</extracomment>
        <translation>%1이(가) %2에서 모든 검사를 통과했으므로 해결할 문제가 없습니다.</translation>
    </message>
    <message>
        <source>If it still goes wrong, give its log to the Doctor page, or to &quot;tandem-cli explain&quot;.</source>
        <translation>그래도 문제가 생기면 앱의 로그를 [문제 진단] 페이지나 &quot;tandem-cli explain&quot; 명령으로 분석하세요.</translation>
    </message>
    <message>
        <source>On %2, %1 fails in %3. That is the work of %4.</source>
        <extracomment>%1 = app, %2 = GPU, %3 = operation, %4 = library</extracomment>
        <translation>%2에서 %1이(가) %3 중에 실패합니다. 이 작업은 %4이(가) 담당합니다.</translation>
    </message>
    <message>
        <source>On %2, %1 gets wrong results in %3. That is the work of %4.</source>
        <extracomment>%1 = app, %2 = GPU, %3 = operation, %4 = library</extracomment>
        <translation>%2에서 %1이(가) %3 중에 틀린 결과를 냅니다. 이 작업은 %4이(가) 담당합니다.</translation>
    </message>
    <message>
        <source>Tandem found a cure that works on %2. Taken in turn, %1 runs with it passed, and %1 without it failed.</source>
        <extracomment>%1 = number, %2 = GPU</extracomment>
        <translation>Tandem이 %2에서 효과가 있는 해결책을 찾았습니다. 번갈아 실행한 결과, 적용한 %1번은 통과했고 적용하지 않은 %1번은 실패했습니다.</translation>
    </message>
    <message>
        <source>The app takes %1 today, so its shortcut will too.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>이 앱은 현재 %1을(를) 사용하므로 바로 가기도 같은 GPU를 사용합니다.</translation>
    </message>
    <message>
        <source>To have it use %2 instead, choose that GPU for it first, and then search again.</source>
        <extracomment>%2 = other GPU</extracomment>
        <translation>대신 %2을(를) 사용하게 하려면 먼저 앱에 그 GPU를 선택한 다음 다시 찾으세요.</translation>
    </message>
    <message>
        <source>The cure has this remedy. %1</source>
        <extracomment>%1 = what it does</extracomment>
        <translation>해결책에는 다음 조치가 포함됩니다. %1</translation>
    </message>
    <message>
        <source>The app&apos;s shortcut has the cure now, and its checks pass. From now on, start the app from that shortcut.</source>
        <translation>앱의 바로 가기에 해결책을 적용했으며 검사도 통과했습니다. 앞으로는 그 바로 가기로 앱을 시작하세요.</translation>
    </message>
    <message>
        <source>The app still fails, since nothing was changed.</source>
        <translation>아무것도 변경하지 않았으므로 앱은 여전히 실패합니다.</translation>
    </message>
    <message>
        <source>To keep the cure in its shortcut, run &quot;tandem-cli apps pin %1 --gpu %2 --remedies %3&quot;.</source>
        <extracomment>%1 = app, %2 = address, %3 = remedies</extracomment>
        <translation>해결책을 바로 가기에 저장하려면 &quot;tandem-cli apps pin %1 --gpu %2 --remedies %3&quot; 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>None of the remedies that Tandem tried cures %1.</source>
        <extracomment>%1 = app</extracomment>
        <translation>Tandem이 시도한 어떤 조치로도 %1의 문제가 해결되지 않았습니다.</translation>
    </message>
    <message>
        <source>Repair it, on the Apps page or with &quot;tandem-cli apps repair %2&quot;. If its PyTorch is up to date already, update the AMD driver.</source>
        <extracomment>%2 = id</extracomment>
        <translation>[앱] 페이지나 &quot;tandem-cli apps repair %2&quot; 명령으로 복구하세요. PyTorch가 이미 최신이면 AMD 드라이버를 업데이트하세요.</translation>
    </message>
    <message>
        <source>%1 had PyTorch %2 before, and that is still set aside.</source>
        <extracomment>%1 = app, %2 = version</extracomment>
        <translation>%1은(는) 이전에 PyTorch %2 버전을 사용했으며, 그 버전은 아직 보관 중입니다.</translation>
    </message>
    <message>
        <source>If the app worked then, go back to it in History, or with &quot;tandem-cli rollback --entry %3&quot;.</source>
        <extracomment>%3 = number</extracomment>
        <translation>그때 앱이 작동했다면 [변경 내역]이나 &quot;tandem-cli rollback --entry %3&quot; 명령으로 그 버전으로 복귀하세요.</translation>
    </message>
    <message>
        <source>The fault comes only sometimes, so no remedy can be shown to cure it.</source>
        <translation>문제가 가끔씩만 발생하므로 어떤 조치도 효과를 입증할 수 없습니다.</translation>
    </message>
    <message>
        <source>Undo any overclock or undervolt, and close other programs that use the GPU. Then test the GPU itself with &quot;tandem-cli validate&quot;.</source>
        <translation>오버클럭이나 언더볼팅을 해제하고 GPU를 사용하는 다른 프로그램을 닫으세요. 그런 다음 &quot;tandem-cli validate&quot;로 GPU 자체를 테스트하세요.</translation>
    </message>
    <message>
        <source>The search stopped at its limit of %1 minutes, before it had shown a cure.</source>
        <extracomment>%1 = number</extracomment>
        <translation>해결책을 확인하기 전에 제한 시간 %1분이 지나 찾기를 중지했습니다.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU or the disk, and try again.</source>
        <translation>GPU나 디스크를 사용하는 다른 프로그램을 닫고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>That run hung, so the search stopped. More runs could freeze the PC.</source>
        <translation>그 실행이 응답하지 않아 찾기를 중지했습니다. 더 실행하면 PC가 멈출 수 있습니다.</translation>
    </message>
    <message>
        <source>Restart the PC, and update the AMD driver. If it hangs again, repair the app.</source>
        <translation>PC를 다시 시작하고 AMD 드라이버를 업데이트하세요. 또 멈추면 앱을 복구하세요.</translation>
    </message>
    <message>
        <source>The GPU faulted or was reset in that run, so the search stopped. More runs could freeze the PC.</source>
        <translation>그 실행에서 GPU가 오류를 일으키거나 재설정되어 찾기를 중지했습니다. 더 실행하면 PC가 멈출 수 있습니다.</translation>
    </message>
    <message>
        <source>Restart the PC, undo any overclock or undervolt, and update the AMD driver.</source>
        <translation>PC를 다시 시작하고, 오버클럭이나 언더볼팅을 해제하고, AMD 드라이버를 업데이트하세요.</translation>
    </message>
    <message>
        <source>The installed ROCm has no kernels for %1 (%2), and crashes as it looks for GPUs.</source>
        <extracomment>%1 = GPU, %2 = target</extracomment>
        <translation>설치된 ROCm에 %1(%2)용 커널이 없어 GPU를 찾는 중에 비정상 종료됩니다.</translation>
    </message>
    <message>
        <source>Replace it: run the Install step with this GPU and PyTorch ticked. A new driver is not known to help.</source>
        <translation>이 GPU와 PyTorch를 선택하고 설치 단계를 실행하여 교체하세요. 새 드라이버로 해결된 사례는 알려져 있지 않습니다.</translation>
    </message>
    <message>
        <source>This text is from %1, which is on this PC.</source>
        <extracomment>%1 = app</extracomment>
        <translation>이 텍스트는 이 PC에 있는 %1에서 나온 것입니다.</translation>
    </message>
    <message>
        <source>Tandem can run its checks and search for a cure. Run &quot;tandem-cli diagnose --app %2&quot;.</source>
        <extracomment>%2 = folder</extracomment>
        <translation>Tandem이 이 앱을 검사하고 해결책을 찾을 수 있습니다. &quot;tandem-cli diagnose --app %2&quot; 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>Copy all that hipInfo, rocminfo, clinfo, amd-smi, vulkaninfo, dxdiag, Win32_VideoController or PyTorch&apos;s collect_env prints, or the start of a log of llama.cpp or Ollama.</source>
        <translation>hipInfo, rocminfo, clinfo, amd-smi, vulkaninfo, dxdiag, Win32_VideoController 또는 PyTorch의 collect_env가 출력한 내용 전체나, llama.cpp 또는 Ollama 로그의 앞부분을 복사하세요.</translation>
    </message>
    <message>
        <source>Choose the discrete GPU for the app on Tandem&apos;s Apps page. Start any other program with &quot;tandem-cli run --gpu dgpu -- PROGRAM&quot;.</source>
        <translation>Tandem의 [앱] 페이지에서 앱에 외장 GPU를 선택하세요. 그 밖의 프로그램은 &quot;tandem-cli run --gpu dgpu -- PROGRAM&quot; 명령으로 시작하세요.</translation>
    </message>
    <message>
        <source>Let the program see only the discrete GPU: set ROCR_VISIBLE_DEVICES to its number among rocminfo&apos;s GPUs, counted from 0.</source>
        <translation>프로그램에 외장 GPU만 보이게 하세요. ROCR_VISIBLE_DEVICES를 rocminfo의 GPU 중 그 GPU의 번호(0부터 시작)로 설정하면 됩니다.</translation>
    </message>
    <message>
        <source>WSL passes in every GPU, and ROCm there supports only one. Disable the integrated GPU in Device Manager.</source>
        <translation>WSL에는 모든 GPU가 전달되지만 WSL의 ROCm은 하나만 지원합니다. 장치 관리자에서 내장 GPU를 사용하지 않도록 설정하세요.</translation>
    </message>
    <message>
        <source>This PC has %1. Choose the discrete GPU for the app on Tandem&apos;s Apps page. Start any other program with &quot;tandem-cli run --gpu dgpu -- PROGRAM&quot;.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>이 PC에는 %1이(가) 있습니다. Tandem의 [앱] 페이지에서 앱에 외장 GPU를 선택하세요. 그 밖의 프로그램은 &quot;tandem-cli run --gpu dgpu -- PROGRAM&quot; 명령으로 시작하세요.</translation>
    </message>
    <message>
        <source>Repair an app that uses PyTorch on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. Of any other program, install a build that has the GPU&apos;s gfx target, or its Vulkan build.</source>
        <translation>PyTorch를 사용하는 앱은 Tandem의 [앱] 페이지나 &quot;tandem-cli apps repair APP&quot; 명령으로 복구하세요. 그 밖의 프로그램은 이 GPU의 gfx 대상이 포함된 빌드나 Vulkan 빌드를 설치하세요.</translation>
    </message>
    <message>
        <source>This PC has %1. Repair an app that uses PyTorch on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;; by hand, install &quot;torch[%3]&quot; from %4. For llama.cpp, build with GPU_TARGETS=&quot;%2&quot;, or use its Vulkan build.</source>
        <extracomment>%1 = GPUs, %2 = targets, %3 = extras, %4 = index</extracomment>
        <translation>이 PC에는 %1이(가) 있습니다. PyTorch를 사용하는 앱은 Tandem의 [앱] 페이지나 &quot;tandem-cli apps repair APP&quot; 명령으로 복구하세요. 수동으로 하려면 %4 주소에서 &quot;torch[%3]&quot; 패키지를 설치하세요. llama.cpp는 GPU_TARGETS=&quot;%2&quot; 설정으로 빌드하거나 Vulkan 빌드를 사용하세요.</translation>
    </message>
    <message>
        <source>Use a ROCm release that has the target, or hide the GPU that lacks it. If it is hipBLASLt that fails, set TORCH_BLAS_PREFER_HIPBLASLT=0 and DISABLE_ADDMM_CUDA_LT=1.</source>
        <translation>그 대상이 포함된 ROCm 릴리스를 사용하거나 대상이 빠진 GPU를 숨기세요. 실패하는 것이 hipBLASLt라면 TORCH_BLAS_PREFER_HIPBLASLT=0 및 DISABLE_ADDMM_CUDA_LT=1을 설정하세요.</translation>
    </message>
    <message>
        <source>rocBLAS went on without hipBLASLt, which is at worst slower. If the program fails, the cause is elsewhere. Set ROCBLAS_USE_HIPBLASLT=0 to end the warning.</source>
        <translation>rocBLAS가 hipBLASLt 없이 계속 실행되었으며, 영향이 있더라도 느려지는 정도입니다. 프로그램이 실패한다면 원인은 다른 곳에 있습니다. 경고를 없애려면 ROCBLAS_USE_HIPBLASLT=0을 설정하세요.</translation>
    </message>
    <message>
        <source>That is the likely cause of this error, which turning hipBLASLt off avoids. To have Tandem try it, choose “Find a cure” on Tandem&apos;s Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>이것이 이 오류의 원인일 가능성이 높으며, hipBLASLt를 끄면 피할 수 있습니다. Tandem이 시도하게 하려면 Tandem의 [앱] 페이지에서 [해결책 찾기]를 선택하거나 &quot;tandem-cli diagnose --app APP&quot; 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>Delete the variable; &quot;tandem-cli diagnose --fix gfx-override-ignored-on-windows&quot; does that. Then install a build that has the GPU&apos;s real target.</source>
        <translation>이 변수를 삭제하세요. &quot;tandem-cli diagnose --fix gfx-override-ignored-on-windows&quot;로 삭제할 수 있습니다. 그런 다음 GPU의 실제 대상이 포함된 빌드를 설치하세요.</translation>
    </message>
    <message>
        <source>Delete the variable; &quot;tandem-cli diagnose --fix gfx-override-ignored-on-windows&quot; does that. Then install a build that has the real target. This PC has %1.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>이 변수를 삭제하세요. &quot;tandem-cli diagnose --fix gfx-override-ignored-on-windows&quot;로 삭제할 수 있습니다. 그런 다음 실제 대상이 포함된 빌드를 설치하세요. 이 PC에는 %1이(가) 있습니다.</translation>
    </message>
    <message>
        <source>Remove HIP_VISIBLE_DEVICES and its like; &quot;tandem-cli diagnose --fix gpu-hidden-by-env&quot; does that, unless the program&apos;s own script sets them. Choose a GPU on Tandem&apos;s Apps page instead.</source>
        <translation>HIP_VISIBLE_DEVICES 및 비슷한 변수를 제거하세요. 프로그램 자체의 스크립트가 설정하는 경우가 아니면 &quot;tandem-cli diagnose --fix gpu-hidden-by-env&quot;로 제거할 수 있습니다. GPU는 대신 Tandem의 [앱] 페이지에서 선택하세요.</translation>
    </message>
    <message>
        <source>Unset HIP_VISIBLE_DEVICES, CUDA_VISIBLE_DEVICES, ROCR_VISIBLE_DEVICES and GPU_DEVICE_ORDINAL. If you need one, set only that one, and only for one program.</source>
        <translation>HIP_VISIBLE_DEVICES, CUDA_VISIBLE_DEVICES, ROCR_VISIBLE_DEVICES, GPU_DEVICE_ORDINAL을 해제하세요. 필요한 것이 있으면 그 하나만, 한 프로그램에만 설정하세요.</translation>
    </message>
    <message>
        <source>Check that this ROCm supports the GPU, then update the AMD driver. &quot;tandem-cli diagnose&quot; checks both, and the Visual C++ runtime.</source>
        <translation>이 ROCm이 GPU를 지원하는지 확인한 다음 AMD 드라이버를 업데이트하세요. &quot;tandem-cli diagnose&quot;는 이 두 가지와 Visual C++ 런타임을 검사합니다.</translation>
    </message>
    <message>
        <source>Run rocminfo. If it fails, load amdgpu, and join the groups render and video. If it lists the GPU and this is WSL, remove libhsa-runtime64.so* from the folder torch/lib.</source>
        <translation>rocminfo를 실행하세요. 실패하면 amdgpu를 로드하고 render 및 video 그룹에 사용자를 추가하세요. GPU가 표시되고 WSL 환경이라면 torch/lib 폴더에서 libhsa-runtime64.so* 파일을 제거하세요.</translation>
    </message>
    <message>
        <source>Install AMD&apos;s librocdxg and a Windows driver that supports it. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1. If rocminfo lists the GPU, remove libhsa-runtime64.so* from the folder torch/lib.</source>
        <translation>AMD의 librocdxg와 이를 지원하는 Windows 드라이버를 설치하세요. ROCm 7.13 미만에서는 HSA_ENABLE_DXG_DETECTION=1도 설정하세요. rocminfo에 GPU가 표시되면 torch/lib 폴더에서 libhsa-runtime64.so* 파일을 제거하세요.</translation>
    </message>
    <message>
        <source>The program loads an amdhip64 of its own or an SDK&apos;s, which may not suit the driver. Rename that file, so that the driver&apos;s own is used, or try another release of the program.</source>
        <translation>프로그램이 자체 또는 SDK의 amdhip64를 로드하는데, 드라이버와 맞지 않을 수 있습니다. 그 파일의 이름을 바꿔 드라이버의 파일이 사용되게 하거나 프로그램의 다른 릴리스를 사용해 보세요.</translation>
    </message>
    <message>
        <source>Check that this ROCm supports %1, then update the AMD driver. &quot;tandem-cli diagnose&quot; checks both, and the Visual C++ runtime.</source>
        <extracomment>%1 = GPUs</extracomment>
        <translation>이 ROCm이 %1을(를) 지원하는지 확인한 다음 AMD 드라이버를 업데이트하세요. &quot;tandem-cli diagnose&quot;는 이 두 가지와 Visual C++ 런타임을 검사합니다.</translation>
    </message>
    <message>
        <source>HIP could not read the GPU&apos;s memory. Most likely the program&apos;s ROCm was given the driver&apos;s runtime instead of its own.</source>
        <translation>HIP가 GPU의 메모리를 읽지 못했습니다. 프로그램의 ROCm에 자체 런타임 대신 드라이버의 런타임이 로드되었을 가능성이 높습니다.</translation>
    </message>
    <message>
        <source>Update the AMD driver and the program&apos;s ROCm engine, or choose its Vulkan engine.</source>
        <translation>AMD 드라이버와 프로그램의 ROCm 엔진을 업데이트하거나 Vulkan 엔진을 선택하세요.</translation>
    </message>
    <message>
        <source>Install the ROCm release that the program was built for. Add its lib folder to LD_LIBRARY_PATH, or to ldconfig&apos;s list.</source>
        <translation>프로그램이 빌드될 때 대상으로 한 ROCm 릴리스를 설치하세요. 그 lib 폴더를 LD_LIBRARY_PATH나 ldconfig의 목록에 추가하세요.</translation>
    </message>
    <message>
        <source>Install the current Visual C++ redistributable with &quot;tandem-cli get vc-runtime&quot;. If the file is libomp140, which it lacks, update PyTorch.</source>
        <translation>&quot;tandem-cli get vc-runtime&quot;으로 최신 Visual C++ 재배포 가능 패키지를 설치하세요. 파일이 libomp140이면 이 패키지에 없으므로 PyTorch를 업데이트하세요.</translation>
    </message>
    <message>
        <source>This PyTorch needs Microsoft&apos;s OpenMP library, which the Visual C++ redistributable lacks.</source>
        <translation>이 PyTorch에는 Microsoft의 OpenMP 라이브러리가 필요한데, Visual C++ 재배포 가능 패키지에는 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Install the C++ Build Tools with &quot;tandem-cli get build-tools&quot;, or get a newer PyTorch by repairing the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;.</source>
        <translation>&quot;tandem-cli get build-tools&quot;로 C++ Build Tools를 설치하거나, Tandem의 [앱] 페이지나 &quot;tandem-cli apps repair APP&quot; 명령으로 앱을 복구하여 더 새로운 PyTorch를 받으세요.</translation>
    </message>
    <message>
        <source>Try smaller batches, or another release of ROCm or of the driver. &quot;dmesg&quot; may show what hung.</source>
        <translation>배치 크기를 줄이거나 ROCm 또는 드라이버의 다른 릴리스를 사용해 보세요. 무엇이 멈췄는지 &quot;dmesg&quot;에 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s C++ Build Tools with &quot;tandem-cli get build-tools&quot;, and start the program from their x64 prompt.</source>
        <translation>&quot;tandem-cli get build-tools&quot;로 Microsoft의 C++ Build Tools를 설치하고, 그 x64 명령 프롬프트에서 프로그램을 시작하세요.</translation>
    </message>
    <message>
        <source>Install the libstdc++ headers of the newest GCC that is installed, such as libstdc++-14-dev.</source>
        <translation>설치된 GCC 중 최신 버전의 libstdc++ 헤더(예: libstdc++-14-dev)를 설치하세요.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli diagnose --fix hip-path-conflict&quot;, or clear HIP_PATH and ROCM_PATH in the terminal that uses this compiler.</source>
        <translation>&quot;tandem-cli diagnose --fix hip-path-conflict&quot;를 실행하거나, 이 컴파일러를 사용하는 터미널에서 HIP_PATH와 ROCM_PATH를 지우세요.</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;.</source>
        <translation>Tandem의 [앱] 페이지나 &quot;tandem-cli apps repair APP&quot; 명령으로 앱을 복구하세요.</translation>
    </message>
    <message>
        <source>Uninstall PyTorch, and install it again from AMD&apos;s index or from pytorch.org&apos;s index for ROCm.</source>
        <translation>PyTorch를 제거한 후 AMD의 인덱스나 pytorch.org의 ROCm용 인덱스에서 다시 설치하세요.</translation>
    </message>
    <message>
        <source>This PC has %1. Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. By hand, uninstall PyTorch, and install &quot;torch[%3]&quot; from %4</source>
        <extracomment>%1 = GPUs, %3 = extras, %4 = index</extracomment>
        <translation>이 PC에는 %1이(가) 있습니다. Tandem의 [앱] 페이지나 &quot;tandem-cli apps repair APP&quot; 명령으로 앱을 복구하세요. 수동으로 하려면 PyTorch를 제거하고 다음 위치에서 &quot;torch[%3]&quot; 패키지를 설치하세요: %4</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;, which installs a matching set.</source>
        <translation>Tandem의 [앱] 페이지나 &quot;tandem-cli apps repair APP&quot; 명령으로 앱을 복구하세요. 서로 맞는 패키지들이 설치됩니다.</translation>
    </message>
    <message>
        <source>Make the venv again with a version that the index serves. &quot;python3.12 -m venv&quot; is the safest choice.</source>
        <translation>인덱스가 지원하는 버전으로 venv를 다시 만드세요. &quot;python3.12 -m venv&quot;가 가장 안전합니다.</translation>
    </message>
    <message>
        <source>Let Tandem choose the index: repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. The ROCm packages at pytorch.org are for Linux only.</source>
        <translation>Tandem이 인덱스를 선택하도록 Tandem의 [앱] 페이지나 &quot;tandem-cli apps repair APP&quot; 명령으로 앱을 복구하세요. pytorch.org의 ROCm 패키지는 Linux 전용입니다.</translation>
    </message>
    <message>
        <source>Install from AMD&apos;s index for your GPU&apos;s family.</source>
        <translation>사용 중인 GPU 제품군용 AMD 인덱스에서 설치하세요.</translation>
    </message>
    <message>
        <source>This PC has %1. Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. By hand, install &quot;torch[%3]&quot; or &quot;rocm[libraries,%3]&quot; from %4.</source>
        <extracomment>%1 = GPUs, %3 = extras, %4 = index</extracomment>
        <translation>이 PC에는 %1이(가) 있습니다. Tandem의 [앱] 페이지나 &quot;tandem-cli apps repair APP&quot; 명령으로 앱을 복구하세요. 수동으로 하려면 %4 주소에서 &quot;torch[%3]&quot; 또는 &quot;rocm[libraries,%3]&quot; 패키지를 설치하세요.</translation>
    </message>
    <message>
        <source>Correct or clear https_proxy, all_proxy, or the proxy in pip.conf. A proxy&apos;s own address usually starts with http://.</source>
        <translation>https_proxy, all_proxy 또는 pip.conf의 프록시를 바로잡거나 지우세요. 프록시 자체의 주소는 보통 http://로 시작합니다.</translation>
    </message>
    <message>
        <source>Free some space. Downloads are unpacked in TMPDIR, which is often small, and kept in pip&apos;s cache.</source>
        <translation>여유 공간을 확보하세요. 다운로드한 파일은 용량이 작은 경우가 많은 TMPDIR에서 압축이 풀리고 pip의 캐시에 보관됩니다.</translation>
    </message>
    <message>
        <source>Turn on Tandem&apos;s Ollama toggle, or run &quot;tandem-cli ollama on&quot;, which sets OLLAMA_IGPU_ENABLE=1. That needs Ollama 0.30 or later.</source>
        <translation>Tandem의 Ollama 스위치를 켜거나 &quot;tandem-cli ollama on&quot;을 실행하세요. OLLAMA_IGPU_ENABLE=1이 설정됩니다. Ollama 0.30 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>Set OLLAMA_IGPU_ENABLE=1 for Ollama&apos;s service, and restart it. That needs Ollama 0.30 or later.</source>
        <translation>Ollama 서비스에 OLLAMA_IGPU_ENABLE=1을 설정하고 서비스를 다시 시작하세요. Ollama 0.30 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>Give each model a GPU of its own on Tandem&apos;s Ollama page, or shorten the context. If the line says system_limited=true, leave more RAM to the system.</source>
        <translation>Tandem의 [Ollama] 페이지에서 모델마다 전용 GPU를 배정하거나 컨텍스트를 줄이세요. 그 줄에 system_limited=true가 있으면 시스템에 RAM을 더 남겨 두세요.</translation>
    </message>
    <message>
        <source>Change it in the firmware, or use a Vulkan build, which can also use the memory that the GPU shares with the system.</source>
        <translation>펌웨어에서 변경하거나, GPU가 시스템과 공유하는 메모리도 사용할 수 있는 Vulkan 빌드를 사용하세요.</translation>
    </message>
    <message>
        <source>WSL gets half of the RAM by default. Raise memory= in .wslconfig, or change the GPU&apos;s share in the firmware.</source>
        <translation>WSL에는 기본적으로 RAM의 절반이 할당됩니다. .wslconfig의 memory= 값을 늘리거나 펌웨어에서 GPU의 할당량을 변경하세요.</translation>
    </message>
    <message>
        <source>The HIP runtime crashed as PyTorch first looked for GPUs. That happens when it does not serve one of them.</source>
        <translation>PyTorch가 처음 GPU를 찾을 때 HIP 런타임이 비정상 종료되었습니다. 런타임이 GPU 중 하나를 지원하지 않을 때 생기는 일입니다.</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;, which gives it a PyTorch for your GPU. A new driver is not known to help.</source>
        <translation>Tandem의 [앱] 페이지나 &quot;tandem-cli apps repair APP&quot; 명령으로 앱을 복구하세요. GPU에 맞는 PyTorch가 설치됩니다. 새 드라이버로 해결된 사례는 알려져 있지 않습니다.</translation>
    </message>
    <message>
        <source>Install a PyTorch whose ROCm has the GPU&apos;s target, and hide any other GPU with ROCR_VISIBLE_DEVICES.</source>
        <translation>ROCm에 이 GPU의 대상이 포함된 PyTorch를 설치하고, 다른 GPU는 ROCR_VISIBLE_DEVICES로 숨기세요.</translation>
    </message>
    <message>
        <source>The program crashed in native code. The text does not show why.</source>
        <translation>프로그램이 네이티브 코드에서 비정상 종료되었습니다. 이 텍스트로는 이유를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Hide an integrated GPU, check that the build has the card&apos;s target, and try Vulkan if the program has it. For an app that uses PyTorch, choose “Find a cure” on Tandem&apos;s Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>내장 GPU를 숨기고, 빌드에 카드의 대상이 포함되어 있는지 확인하고, 프로그램이 지원하면 Vulkan을 사용해 보세요. PyTorch를 사용하는 앱이라면 Tandem의 [앱] 페이지에서 [해결책 찾기]를 선택하거나 &quot;tandem-cli diagnose --app APP&quot; 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>Hide an integrated GPU with ROCR_VISIBLE_DEVICES, check that the build has the card&apos;s target, and try Vulkan if the program has it.</source>
        <translation>ROCR_VISIBLE_DEVICES로 내장 GPU를 숨기고, 빌드에 카드의 대상이 포함되어 있는지 확인하고, 프로그램이 지원하면 Vulkan을 사용해 보세요.</translation>
    </message>
    <message>
        <source>The program crashed in hipBLASLt or rocBLAS. The text does not show why.</source>
        <translation>프로그램이 hipBLASLt 또는 rocBLAS에서 비정상 종료되었습니다. 이 텍스트로는 이유를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Move the program to a short path, since these libraries can crash in deep folders. For an app that uses PyTorch, choose “Find a cure” on Tandem&apos;s Apps page, or run &quot;tandem-cli diagnose --app APP&quot;.</source>
        <translation>이 라이브러리들은 깊은 폴더에서 비정상 종료될 수 있으므로 프로그램을 짧은 경로로 옮기세요. PyTorch를 사용하는 앱이라면 Tandem의 [앱] 페이지에서 [해결책 찾기]를 선택하거나 &quot;tandem-cli diagnose --app APP&quot; 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>The app&apos;s PyTorch finds no GPU. Usually it is built for the processor or for NVIDIA.</source>
        <translation>앱의 PyTorch가 GPU를 찾지 못합니다. 대개 프로세서용이나 NVIDIA용으로 빌드된 경우입니다.</translation>
    </message>
    <message>
        <source>Repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;. Do not skip the app&apos;s test: that only moves the work to the processor.</source>
        <translation>Tandem의 [앱] 페이지나 &quot;tandem-cli apps repair APP&quot; 명령으로 앱을 복구하세요. 앱의 테스트를 건너뛰지 마세요. 작업이 프로세서로 넘어갈 뿐입니다.</translation>
    </message>
    <message>
        <source>Check that rocminfo lists the GPU, and that &quot;pip show torch&quot; gives a version with +rocm. Do not skip the app&apos;s test: that only moves the work to the processor.</source>
        <translation>rocminfo에 GPU가 표시되는지, &quot;pip show torch&quot;의 버전에 +rocm이 붙어 있는지 확인하세요. 앱의 테스트를 건너뛰지 마세요. 작업이 프로세서로 넘어갈 뿐입니다.</translation>
    </message>
    <message>
        <source>ROCm in WSL stopped at a display adapter that it does not know. One such adapter keeps it from using any.</source>
        <translation>WSL의 ROCm이 알 수 없는 디스플레이 어댑터에서 멈췄습니다. 그런 어댑터가 하나만 있어도 어떤 어댑터도 사용하지 못합니다.</translation>
    </message>
    <message>
        <source>Install a newer ROCm for WSL that lists your card. Until then, disable the other adapters, such as an integrated GPU, in Device Manager.</source>
        <translation>사용 중인 카드를 지원하는 더 새로운 WSL용 ROCm을 설치하세요. 그때까지는 장치 관리자에서 내장 GPU 등 다른 어댑터를 사용하지 않도록 설정하세요.</translation>
    </message>
    <message>
        <source>AMD&apos;s index has PyTorch, but not an ordinary package that it needs.</source>
        <translation>AMD의 인덱스에 PyTorch는 있지만 PyTorch에 필요한 일반 패키지가 없습니다.</translation>
    </message>
    <message>
        <source>Install the package that the text names from PyPI, and run the same command again. Or repair the app on Tandem&apos;s Apps page, or with &quot;tandem-cli apps repair APP&quot;.</source>
        <translation>텍스트에 나온 패키지를 PyPI에서 설치하고 같은 명령을 다시 실행하세요. 또는 Tandem의 [앱] 페이지나 &quot;tandem-cli apps repair APP&quot; 명령으로 앱을 복구하세요.</translation>
    </message>
    <message>
        <source>Install the package that the text names from PyPI, and run the same command again.</source>
        <translation>텍스트에 나온 패키지를 PyPI에서 설치하고 같은 명령을 다시 실행하세요.</translation>
    </message>
    <message>
        <source>rocm-sdk-devel is for another family of GPUs than the installed libraries.</source>
        <translation>rocm-sdk-devel이 설치된 라이브러리와 다른 GPU 제품군용입니다.</translation>
    </message>
    <message>
        <source>Install all of ROCm from one index into a new venv. Tandem&apos;s Install step, or &quot;tandem-cli install&quot;, does that.</source>
        <translation>ROCm 전체를 하나의 인덱스에서 새 venv에 설치하세요. Tandem의 설치 단계나 &quot;tandem-cli install&quot;로 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Install all of ROCm from one index into a new venv.</source>
        <translation>ROCm 전체를 하나의 인덱스에서 새 venv에 설치하세요.</translation>
    </message>
    <message>
        <source>A 16-bit matrix product failed. ROCm 7.14 has this fault on RDNA 4 cards under Windows.</source>
        <translation>16비트 행렬 곱에 실패했습니다. ROCm 7.14는 Windows의 RDNA 4 카드에서 이 결함이 있습니다.</translation>
    </message>
    <message>
        <source>Set ROCBLAS_USE_HIPBLASLT=0 or GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32 for the program, or use its Vulkan build.</source>
        <translation>프로그램에 ROCBLAS_USE_HIPBLASLT=0 또는 GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32를 설정하거나 Vulkan 빌드를 사용하세요.</translation>
    </message>
    <message>
        <source>PyTorch has no fused attention for this GPU, and the program allows no other kind.</source>
        <translation>PyTorch에 이 GPU용 융합 어텐션이 없는데, 프로그램이 다른 종류를 허용하지 않습니다.</translation>
    </message>
    <message>
        <source>Let the program use plain (&quot;math&quot;) attention. Tandem&apos;s shortcut can force that: &quot;tandem-cli apps pin APP --gpu GPU --remedies plain-attention&quot;.</source>
        <translation>프로그램이 일반(&quot;math&quot;) 어텐션을 사용하게 하세요. Tandem의 바로 가기로 강제할 수 있습니다: &quot;tandem-cli apps pin APP --gpu GPU --remedies plain-attention&quot;.</translation>
    </message>
    <message>
        <source>Let the program use plain (&quot;math&quot;) attention, or install a PyTorch whose AOTriton has the GPU&apos;s target.</source>
        <translation>프로그램이 일반(&quot;math&quot;) 어텐션을 사용하게 하거나, AOTriton에 이 GPU의 대상이 포함된 PyTorch를 설치하세요.</translation>
    </message>
    <message>
        <source>This text tells of trouble, but proves none of the causes that Tandem knows.</source>
        <translation>이 텍스트에 문제가 나타나 있지만 Tandem이 아는 원인 중 확인되는 것은 없습니다.</translation>
    </message>
    <message>
        <source>Start from its deciding line and the next check, which follow.</source>
        <translation>아래의 [결정적인 줄]과 [다음 검사]부터 살펴보세요.</translation>
    </message>
    <message>
        <source>No GGUF model was found on this PC.</source>
        <translation>이 PC에서 GGUF 모델을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Get one that fits your GPUs, or add a file of your own.</source>
        <translation>GPU에 맞는 모델을 받거나 가지고 있는 파일을 추가하세요.</translation>
    </message>
    <message>
        <source>%1 is not a GGUF file.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1은(는) GGUF 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Choose a language model whose name ends in .gguf. Safetensors and other formats must be converted first.</source>
        <translation>이름이 .gguf로 끝나는 언어 모델을 선택하세요. Safetensors 등 다른 형식은 먼저 변환해야 합니다.</translation>
    </message>
    <message>
        <source>%1 is cut short.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 파일이 중간에 잘려 있습니다.</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>다시 다운로드하세요.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a GGUF file that llama.cpp could read.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 파일이 손상되었거나 llama.cpp가 읽을 수 있는 GGUF 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Download it again, from a source that you trust.</source>
        <translation>신뢰할 수 있는 곳에서 다시 다운로드하세요.</translation>
    </message>
    <message>
        <source>%1 holds no model that writes text. It may be for pictures or for embeddings.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 파일에는 텍스트를 생성하는 모델이 없습니다. 이미지용이나 임베딩용일 수 있습니다.</translation>
    </message>
    <message>
        <source>Choose a language model.</source>
        <translation>언어 모델을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is a later part of a model that is split into several files.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1은(는) 여러 파일로 나뉜 모델의 뒷부분입니다.</translation>
    </message>
    <message>
        <source>Choose the first, whose name has 00001-of in it.</source>
        <translation>이름에 00001-of가 들어 있는 첫 번째 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>By its header, the model of %1 is in %2 files, and its name does not say so.</source>
        <extracomment>%1 = file, %2 = number</extracomment>
        <translation>헤더에 따르면 %1의 모델은 파일 %2개로 나뉘어 있는데, 이름에는 그렇게 나와 있지 않습니다.</translation>
    </message>
    <message>
        <source>Give the files the names that they were published under.</source>
        <translation>파일 이름을 배포될 때의 이름으로 바꾸세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither the id of one model nor a file.</source>
        <extracomment>%1 = name</extracomment>
        <translation>&quot;%1&quot;은(는) 모델 하나를 가리키는 ID도 아니고 파일도 아닙니다.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli models&quot; to see the ids.</source>
        <translation>&quot;tandem-cli models&quot;를 실행하여 ID를 확인하세요.</translation>
    </message>
    <message>
        <source>%1 is off the list. The file stays.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1을(를) 목록에서 뺐습니다. 파일은 그대로 남아 있습니다.</translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1을(를) 삭제했습니다.</translation>
    </message>
    <message>
        <source>Tandem did not download %1, so it does not delete it.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1은(는) Tandem이 다운로드한 것이 아니므로 삭제하지 않습니다.</translation>
    </message>
    <message>
        <source>Remove it in the program that it belongs to.</source>
        <translation>그 모델을 관리하는 프로그램에서 제거하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a model on Hugging Face.</source>
        <extracomment>%1 = name</extracomment>
        <translation>&quot;%1&quot;은(는) Hugging Face의 모델 이름이 아닙니다.</translation>
    </message>
    <message>
        <source>Write it like Qwen/Qwen3-8B-GGUF:Q4_K_M, or paste the address of its page.</source>
        <translation>Qwen/Qwen3-8B-GGUF:Q4_K_M 형식으로 입력하거나 모델 페이지의 주소를 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Hugging Face has no %1, or it is private.</source>
        <extracomment>%1 = name</extracomment>
        <translation>%1이(가) Hugging Face에 없거나 비공개입니다.</translation>
    </message>
    <message>
        <source>Check the spelling. For a private model, put your token in the variable HF_TOKEN.</source>
        <translation>철자를 확인하세요. 비공개 모델이라면 HF_TOKEN 변수에 액세스 토큰을 넣으세요.</translation>
    </message>
    <message>
        <source>No whole GGUF model fits the name %1.</source>
        <extracomment>%1 = name</extracomment>
        <translation>%1 이름에 맞는 온전한 GGUF 모델이 없습니다.</translation>
    </message>
    <message>
        <source>Name a repository that has GGUF files, and after a colon one of its quantisations.</source>
        <translation>GGUF 파일이 있는 리포지토리를 지정하고, 콜론 뒤에 양자화 종류 하나를 지정하세요.</translation>
    </message>
    <message>
        <source>%1 is given only to those who have accepted its terms.</source>
        <extracomment>%1 = name</extracomment>
        <translation>%1은(는) 약관에 동의한 사람에게만 제공됩니다.</translation>
    </message>
    <message>
        <source>Accept them on its page at huggingface.co, and put your token in the variable HF_TOKEN. Tandem sends the token to no mirror.</source>
        <translation>huggingface.co의 모델 페이지에서 약관에 동의하고 HF_TOKEN 변수에 액세스 토큰을 넣으세요. Tandem은 토큰을 어떤 미러에도 보내지 않습니다.</translation>
    </message>
    <message>
        <source>The server gives no SHA-256 for %1, so Tandem could not check the download.</source>
        <extracomment>%1 = file</extracomment>
        <translation>서버가 %1의 SHA-256을 제공하지 않아 Tandem이 다운로드를 검증할 수 없습니다.</translation>
    </message>
    <message>
        <source>Clear HF_ENDPOINT, or download the file yourself and add it.</source>
        <translation>HF_ENDPOINT를 지우거나 파일을 직접 다운로드하여 추가하세요.</translation>
    </message>
    <message>
        <source>%1 did not answer as Hugging Face does.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1에서 Hugging Face와 같은 응답이 오지 않았습니다.</translation>
    </message>
    <message>
        <source>Check your connection, and try again. The variable HF_ENDPOINT can name a mirror.</source>
        <translation>연결을 확인하고 다시 시도하세요. HF_ENDPOINT 변수로 미러를 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is there already, and Tandem did not download it.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 파일이 이미 있으며 Tandem이 다운로드한 것이 아닙니다.</translation>
    </message>
    <message>
        <source>Add it as it is, or move it away.</source>
        <translation>그대로 추가하거나 다른 곳으로 옮기세요.</translation>
    </message>
    <message>
        <source>The download takes %1, and the drive of %2 has only %3 free.</source>
        <extracomment>%1 = size, %2 = folder, %3 = room</extracomment>
        <translation>다운로드에 %1이(가) 필요한데, %2 폴더가 있는 드라이브의 여유 공간은 %3뿐입니다.</translation>
    </message>
    <message>
        <source>Free some space there, or choose a smaller model.</source>
        <translation>그 드라이브의 여유 공간을 확보하거나 더 작은 모델을 선택하세요.</translation>
    </message>
    <message>
        <source>llama.cpp %1 for %2 is ready.</source>
        <extracomment>%1 = build, %2 = Vulkan or ROCm</extracomment>
        <translation>%2용 llama.cpp %1 빌드가 준비되었습니다.</translation>
    </message>
    <message>
        <source>Tandem&apos;s llama.cpp is not on this PC.</source>
        <translation>이 PC에 Tandem의 llama.cpp가 없습니다.</translation>
    </message>
    <message>
        <source>Tune a model, which fetches it.</source>
        <translation>모델을 튜닝하세요. 그때 다운로드됩니다.</translation>
    </message>
    <message>
        <source>llama.cpp for %1 does not start.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1용 llama.cpp가 시작되지 않습니다.</translation>
    </message>
    <message>
        <source>Update the AMD driver. Its last lines may say more.</source>
        <translation>AMD 드라이버를 업데이트하세요. 출력의 마지막 부분에 자세한 내용이 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>llama.cpp for %1 lacks a DLL.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1용 llama.cpp에 필요한 DLL이 없습니다.</translation>
    </message>
    <message>
        <source>Install the Visual C++ redistributable with &quot;tandem-cli get vc-runtime&quot;, and the AMD driver.</source>
        <translation>&quot;tandem-cli get vc-runtime&quot;으로 Visual C++ 재배포 가능 패키지를 설치하고 AMD 드라이버도 설치하세요.</translation>
    </message>
    <message>
        <source>llama.cpp for %1 lists no GPU, so Tandem does not use it.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1용 llama.cpp가 GPU를 인식하지 못하므로 Tandem은 이를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>Run &quot;tandem-cli diagnose&quot;, which checks the driver and ROCm.</source>
        <translation>&quot;tandem-cli diagnose&quot;를 실행하여 드라이버와 ROCm을 검사하세요.</translation>
    </message>
    <message>
        <source>%1 needs about %2, which is more than the GPUs and the system have free together.</source>
        <extracomment>%1 = model, %2 = size</extracomment>
        <translation>%1에는 약 %2이(가) 필요하며, 이는 GPU와 시스템의 여유 메모리를 합친 것보다 많습니다.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPUs, or choose a smaller model or quantisation.</source>
        <translation>GPU를 사용하는 다른 프로그램을 닫거나 더 작은 모델 또는 양자화 버전을 선택하세요.</translation>
    </message>
    <message>
        <source>llama.cpp ended as it loaded %1.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1을(를) 로드하는 중에 llama.cpp가 종료되었습니다.</translation>
    </message>
    <message>
        <source>Close other programs that use the GPUs. Its last lines say why.</source>
        <translation>GPU를 사용하는 다른 프로그램을 닫으세요. 출력의 마지막 부분에 이유가 나와 있습니다.</translation>
    </message>
    <message>
        <source>llama.cpp did not load %1 in the time allowed.</source>
        <extracomment>%1 = model</extracomment>
        <translation>llama.cpp가 제한 시간 안에 %1을(를) 로드하지 못했습니다.</translation>
    </message>
    <message>
        <source>Close other programs, and keep the model on a fast drive.</source>
        <translation>다른 프로그램을 닫고 모델을 빠른 드라이브에 두세요.</translation>
    </message>
    <message>
        <source>The model&apos;s server at %1 gave no answer that Tandem can use.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1의 모델 서버가 Tandem이 사용할 수 있는 응답을 보내지 않았습니다.</translation>
    </message>
    <message>
        <source>Try again. If the server has ended, start it again.</source>
        <translation>다시 시도하세요. 서버가 종료되었으면 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Another program uses port %1.</source>
        <extracomment>%1 = number</extracomment>
        <translation>다른 프로그램이 %1 포트를 사용하고 있습니다.</translation>
    </message>
    <message>
        <source>Close it, or choose another port with --port.</source>
        <translation>그 프로그램을 닫거나 --port로 다른 포트를 선택하세요.</translation>
    </message>
    <message>
        <source>A model is being served, and holds the memory that tuning needs.</source>
        <translation>서비스 중인 모델이 튜닝에 필요한 메모리를 차지하고 있습니다.</translation>
    </message>
    <message>
        <source>Stop serving first, on the Models page or with &quot;tandem-cli models stop&quot;.</source>
        <translation>먼저 [모델] 페이지나 &quot;tandem-cli models stop&quot; 명령으로 서비스를 중지하세요.</translation>
    </message>
    <message>
        <source>The fastest right way writes %1 tokens a second, and is %2% faster than llama.cpp&apos;s own.</source>
        <extracomment>%1 = speed, %2 = gain</extracomment>
        <translation>결과가 올바른 가장 빠른 방식은 초당 %1 토큰을 생성하며, llama.cpp의 기본 방식보다 %2% 빠릅니다.</translation>
    </message>
    <message>
        <source>The chosen way writes %1 tokens a second. Nothing was clearly faster than llama.cpp&apos;s own.</source>
        <extracomment>%1 = speed</extracomment>
        <translation>선택된 방식은 초당 %1 토큰을 생성합니다. llama.cpp의 기본 방식보다 뚜렷하게 빠른 방식은 없었습니다.</translation>
    </message>
    <message>
        <source>The chosen way writes %1 tokens a second. llama.cpp&apos;s own did not run, or was wrong.</source>
        <extracomment>%1 = speed</extracomment>
        <translation>선택된 방식은 초당 %1 토큰을 생성합니다. llama.cpp의 기본 방식은 실행되지 않았거나 결과가 틀렸습니다.</translation>
    </message>
    <message>
        <source>Ways that gave wrong answers, and were left out: %1.</source>
        <extracomment>%1 = number</extracomment>
        <translation>틀린 답을 내어 제외된 방식: %1개.</translation>
    </message>
    <message>
        <source>They would have written nonsense with no error. Use the chosen way, and tune again after an update.</source>
        <translation>그 방식들은 오류 없이 무의미한 글을 생성했을 것입니다. 선택된 방식을 사용하고, 업데이트 후에는 다시 튜닝하세요.</translation>
    </message>
    <message>
        <source>The chosen way is not verified: no other way ran and agreed with it.</source>
        <translation>선택된 방식은 검증되지 않았습니다. 실행되어 같은 결과를 낸 다른 방식이 없습니다.</translation>
    </message>
    <message>
        <source>Read its answers with care.</source>
        <translation>답변을 주의해서 읽으세요.</translation>
    </message>
    <message>
        <source>No way to run this model on a GPU worked.</source>
        <translation>이 모델을 GPU에서 실행하는 방식이 모두 실패했습니다.</translation>
    </message>
    <message>
        <source>The last lines may say why. Some of Ollama&apos;s models run only in Ollama; Hugging Face has most of them for llama.cpp.</source>
        <translation>마지막 부분에 이유가 나와 있을 수 있습니다. Ollama의 일부 모델은 Ollama에서만 실행되며, 대부분은 Hugging Face에 llama.cpp용이 있습니다.</translation>
    </message>
    <message>
        <source>%1 is not tuned for this PC&apos;s GPUs and drivers as they are now.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1은(는) 이 PC의 현재 GPU와 드라이버에 맞게 튜닝되지 않았습니다.</translation>
    </message>
    <message>
        <source>Tune it, on the Models page or with &quot;tandem-cli models tune %2&quot;.</source>
        <extracomment>%2 = id</extracomment>
        <translation>[모델] 페이지나 &quot;tandem-cli models tune %2&quot; 명령으로 튜닝하세요.</translation>
    </message>
    <message>
        <source>%1 is served at %2. Its key is in %3.</source>
        <extracomment>%1 = model, %2 = address, %3 = file</extracomment>
        <translation>%1을(를) %2 주소에서 서비스하고 있습니다. 키는 %3 파일에 있습니다.</translation>
    </message>
    <message>
        <source>Its weights are here: %1.</source>
        <extracomment>%1 = devices</extracomment>
        <translation>가중치가 있는 위치: %1.</translation>
    </message>
    <message>
        <source>No model is being served.</source>
        <translation>서비스 중인 모델이 없습니다.</translation>
    </message>
    <message>
        <source>The server of %1 is not running.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1의 서버가 실행 중이 아닙니다.</translation>
    </message>
    <message>
        <source>Start it again, on the Models page or with &quot;tandem-cli models resume&quot;.</source>
        <translation>[모델] 페이지나 &quot;tandem-cli models resume&quot; 명령으로 다시 시작하세요.</translation>
    </message>
    <message>
        <source>The server of %1 could not be stopped.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1의 서버를 중지하지 못했습니다.</translation>
    </message>
    <message>
        <source>End tandem-llama in Task Manager.</source>
        <translation>작업 관리자에서 tandem-llama를 끝내세요.</translation>
    </message>
    <message>
        <source>The server answered without its key, so Tandem stopped it.</source>
        <translation>서버가 키 없이도 응답하여 Tandem이 서버를 중지했습니다.</translation>
    </message>
    <message>
        <source>Look for a config.ini of llama.cpp&apos;s in AppData or ProgramData, and take it away.</source>
        <translation>AppData나 ProgramData에서 llama.cpp의 config.ini를 찾아 제거하세요.</translation>
    </message>
    <message>
        <source>Tandem is running as an administrator, and will not give a server those rights.</source>
        <translation>Tandem이 관리자 권한으로 실행 중이며, 서버에는 그 권한을 주지 않습니다.</translation>
    </message>
    <message>
        <source>Start Tandem in the usual way.</source>
        <translation>Tandem을 일반적인 방법으로 시작하세요.</translation>
    </message>
    <message>
        <source>Ollama has %1 now.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama에 %1 모델이 추가되었습니다.</translation>
    </message>
    <message>
        <source>Ollama&apos;s library has no %1.</source>
        <extracomment>%1 = model</extracomment>
        <translation>Ollama 라이브러리에 %1 모델이 없습니다.</translation>
    </message>
    <message>
        <source>Look its name up at https://ollama.com/library.</source>
        <translation>https://ollama.com/library 페이지에서 이름을 찾아보세요.</translation>
    </message>
    <message>
        <source>The drive that holds Ollama&apos;s models is full.</source>
        <translation>Ollama의 모델이 저장된 드라이브가 가득 찼습니다.</translation>
    </message>
    <message>
        <source>Free some space there, and download again; it goes on where it stopped.</source>
        <translation>그 드라이브의 여유 공간을 확보하고 다시 다운로드하세요. 중단된 곳부터 이어집니다.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>아무것도 변경되지 않았습니다.</translation>
    </message>
    <message>
        <source>Add --yes to go ahead without a question.</source>
        <translation>묻지 않고 진행하려면 --yes를 추가하세요.</translation>
    </message>
    <message>
        <source>No app for making images was found on this PC.</source>
        <translation>이 PC에서 이미지를 만드는 앱을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Download ComfyUI for AMD from %1, unpack it in your user folder, and set up again.</source>
        <extracomment>%1 = address</extracomment>
        <translation>%1에서 AMD용 ComfyUI를 다운로드하여 사용자 폴더에 압축을 풀고 다시 설정하세요.</translation>
    </message>
    <message>
        <source>%1 is not set up.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1이(가) 설정되지 않았습니다.</translation>
    </message>
    <message>
        <source>Put right what Tandem found, and set up again.</source>
        <translation>Tandem이 찾은 문제를 해결하고 다시 설정하세요.</translation>
    </message>
    <message>
        <source>Use igpu, dgpu, a part of its name such as R9700, its number, or a PCI address such as 0000:03:00.0.</source>
        <translation>igpu, dgpu, 이름의 일부(예: R9700), 번호 또는 PCI 주소(예: 0000:03:00.0)를 사용하세요.</translation>
    </message>
    <message>
        <source>%1 will be used.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1을(를) 사용합니다.</translation>
    </message>
    <message>
        <source>The split layout is recommended, because you already have %2, and it serves %1.</source>
        <extracomment>%1 = GPU, %2 = ROCm stack</extracomment>
        <translation>분리 구성을 권장합니다. 이미 있는 %2이(가) %1을(를) 지원하기 때문입니다.</translation>
    </message>
    <message>
        <source>The unified layout is recommended: one ROCm serves all of these GPUs.</source>
        <translation>통합 구성을 권장합니다. ROCm 하나로 이 GPU를 모두 지원합니다.</translation>
    </message>
    <message>
        <source>The unified layout is recommended: no installed HIP SDK suits %1, and one ROCm can serve both GPUs.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>통합 구성을 권장합니다. 설치된 HIP SDK 중 %1에 맞는 것이 없고, ROCm 하나로 두 GPU를 모두 지원할 수 있습니다.</translation>
    </message>
    <message>
        <source>The unified layout is recommended: one GPU needs only one ROCm.</source>
        <translation>통합 구성을 권장합니다. GPU가 하나이면 ROCm도 하나면 됩니다.</translation>
    </message>
    <message>
        <source>New terminals will not find the %1 that Tandem installed.</source>
        <extracomment>%1 = program</extracomment>
        <translation>새 터미널은 Tandem이 설치한 %1을(를) 찾지 못합니다.</translation>
    </message>
    <message>
        <source>New terminals use the %1 that Tandem installed.</source>
        <extracomment>%1 = program</extracomment>
        <translation>새 터미널은 Tandem이 설치한 %1을(를) 사용합니다.</translation>
    </message>
    <message>
        <source>Tandem&apos;s changes were taken back. What it downloaded stays on your disk.</source>
        <translation>Tandem이 변경한 내용을 되돌렸습니다. 다운로드한 항목은 디스크에 남아 있습니다.</translation>
    </message>
    <message>
        <source>%1 loads. The number of GPUs that it sees is %2.</source>
        <extracomment>%1 = ROCm stack, %2 = number</extracomment>
        <translation>%1이(가) 로드됩니다. 인식하는 GPU는 %2개입니다.</translation>
    </message>
    <message>
        <source>ROCm %1 is installed for your GPUs.</source>
        <extracomment>%1 = version</extracomment>
        <translation>GPU에 맞는 ROCm %1이(가) 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>PyTorch %1 will be replaced by %2, with the parts that go with it.</source>
        <extracomment>%1 = version, %2 = other version</extracomment>
        <translation>PyTorch %1이(가) 관련 구성 요소와 함께 %2(으)로 교체됩니다.</translation>
    </message>
    <message>
        <source>%1 loads, and lists this GPU.</source>
        <extracomment>%1 = ROCm stack</extracomment>
        <translation>%1이(가) 로드되며 이 GPU를 인식합니다.</translation>
    </message>
    <message>
        <source>Tandem could not test %1 through the AMD driver.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>Tandem이 AMD 드라이버를 통해 %1을(를) 테스트하지 못했습니다.</translation>
    </message>
    <message>
        <source>Your apps and models may use it all the same. If they do not, update the AMD driver.</source>
        <translation>그래도 앱과 모델에서는 사용할 수도 있습니다. 사용하지 못하면 AMD 드라이버를 업데이트하세요.</translation>
    </message>
    <message>
        <source>%1 is a small GPU for driving a screen. It is too slow to be worth using, so it is left unticked.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>%1은(는) 화면 표시용 소형 GPU입니다. 사용하기에는 너무 느려서 선택하지 않았습니다.</translation>
    </message>
    <message>
        <source>ROCm could not be installed.</source>
        <translation>ROCm을 설치하지 못했습니다.</translation>
    </message>
    <message>
        <source>The details say why. Put that right, and try again; what was installed before is kept.</source>
        <translation>이유는 세부 정보에 있습니다. 문제를 해결한 뒤 다시 시도하세요. 이전에 설치한 것은 그대로 있습니다.</translation>
    </message>
    <message>
        <source>New terminals use the ROCm that Tandem installed. Programs that are already open keep their old settings.</source>
        <translation>새 터미널은 Tandem이 설치한 ROCm을 사용합니다. 이미 열려 있는 프로그램은 이전 설정을 유지합니다.</translation>
    </message>
    <message>
        <source>rocm-dual-gpu-kit set this PC up before. Its settings will be cleaned up first; its software and backups are kept.</source>
        <translation>이 PC는 이전에 rocm-dual-gpu-kit로 설정되었습니다. 먼저 그 설정을 정리하며, 소프트웨어와 백업은 유지합니다.</translation>
    </message>
    <message>
        <source>The installed ROCm lacks the parts for %1.</source>
        <extracomment>%1 = GPU</extracomment>
        <translation>설치된 ROCm에 %1용 구성 요소가 없습니다.</translation>
    </message>
    <message>
        <source>%1 keeps the software that set-up gave it.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1에는 설정할 때 설치한 소프트웨어가 그대로 남습니다.</translation>
    </message>
    <message>
        <source>To take that back too, run &quot;tandem-cli rollback --entry %2&quot;.</source>
        <extracomment>%2 = number</extracomment>
        <translation>이것도 되돌리려면 &quot;tandem-cli rollback --entry %2&quot;을(를) 실행하세요.</translation>
    </message>
    <message>
        <source>The repair of %1 cannot be taken back now.</source>
        <extracomment>%1 = app</extracomment>
        <translation>지금은 %1의 복구를 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Close the app if it is running, and then choose Roll back again.</source>
        <translation>앱이 실행 중이면 닫은 다음 [롤백]을 다시 선택하세요.</translation>
    </message>
    <message>
        <source>llama.cpp for %1 is not installed, so Tandem does not use it.</source>
        <extracomment>%1 = Vulkan or ROCm</extracomment>
        <translation>%1용 llama.cpp가 설치되어 있지 않으므로 Tandem은 이를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>Check that the drive has room, and that no antivirus removes it. Each tuning offers it again.</source>
        <translation>드라이브에 여유 공간이 있는지, 백신 프로그램이 삭제하지 않는지 확인하세요. 튜닝할 때마다 다시 다운로드할 수 있습니다.</translation>
    </message>
    <message>
        <source>Other programs hold %1 of the memory of %2, so the model may run slowly.</source>
        <extracomment>%1 = size, %2 = GPU</extracomment>
        <translation>다른 프로그램이 %2의 메모리를 %1 사용하고 있어 모델이 느리게 실행될 수 있습니다.</translation>
    </message>
    <message>
        <source>Close them. If they were open while you tuned the model, tune it again.</source>
        <translation>해당 프로그램을 닫으세요. 튜닝하는 동안 열려 있었다면 다시 튜닝하세요.</translation>
    </message>
    <message>
        <source>The file of %1 does not say how a chat is laid out for it, so its answers may be poor.</source>
        <extracomment>%1 = model</extracomment>
        <translation>%1의 파일에 채팅 형식이 들어 있지 않아 답변 품질이 낮을 수 있습니다.</translation>
    </message>
    <message>
        <source>Get a version for chatting from Hugging Face. Its name often has Instruct in it.</source>
        <translation>Hugging Face에서 채팅용 버전을 받으세요. 이름에 Instruct가 들어 있는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>%1 is set up for another maker&apos;s GPU in this PC, so Tandem leaves it as it is.</source>
        <extracomment>%1 = app</extracomment>
        <translation>%1은(는) 이 PC에 있는 다른 제조사의 GPU용으로 설정되어 있으므로 Tandem은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>To move it to an AMD GPU, repair it on the Apps page.</source>
        <translation>AMD GPU로 옮기려면 [앱] 페이지에서 복구하세요.</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>Download the model %1, which then stays in Ollama</source>
        <translation>%1 모델 다운로드(이후 Ollama에 남음)</translation>
    </message>
    <message>
        <source>If Ollama has no model, download %1, which then stays in Ollama</source>
        <translation>Ollama에 모델이 없으면 %1 다운로드(이후 Ollama에 남음)</translation>
    </message>
    <message>
        <source>Let Ollama use all your GPUs, and restart it</source>
        <translation>Ollama가 모든 GPU를 사용하도록 설정하고 Ollama 다시 시작</translation>
    </message>
    <message>
        <source>Keep the model %1 on %2</source>
        <translation>%1 모델을 %2에 고정</translation>
    </message>
    <message>
        <source>Start Ollama</source>
        <translation>Ollama 시작</translation>
    </message>
    <message>
        <source>Ask your models a question, and see where they run</source>
        <translation>모델에 질문하고 어디에서 실행되는지 확인</translation>
    </message>
    <message>
        <source>Install AMD&apos;s ROCm and PyTorch in %1</source>
        <translation>%1에 AMD의 ROCm과 PyTorch 설치</translation>
    </message>
    <message>
        <source>Install AMD&apos;s ROCm in %1</source>
        <translation>%1에 AMD의 ROCm 설치</translation>
    </message>
    <message>
        <source>Have new terminals use that ROCm, unless an app of yours needs an older one</source>
        <translation>새 터미널이 그 ROCm을 사용하도록 설정(이전 버전이 필요한 앱이 있으면 제외)</translation>
    </message>
    <message>
        <source>Add scripts that switch a terminal to your graphics card</source>
        <translation>터미널을 그래픽 카드로 전환하는 스크립트 추가</translation>
    </message>
    <message>
        <source>Only those installers are downloaded.</source>
        <translation>위 설치 프로그램만 다운로드합니다.</translation>
    </message>
    <message>
        <source>Nothing has to be downloaded.</source>
        <translation>다운로드할 항목이 없습니다.</translation>
    </message>
    <message>
        <source>The download is up to %1, not counting the installers.</source>
        <translation>최대 %1 외에 위 설치 프로그램을 다운로드합니다.</translation>
    </message>
    <message>
        <source>The download is up to %1.</source>
        <translation>다운로드 크기는 최대 %1입니다.</translation>
    </message>
    <message>
        <source>Test each GPU</source>
        <translation>각 GPU 테스트</translation>
    </message>
    <message>
        <source>Give %1 the software that your GPUs need. What it has now is set aside.</source>
        <translation>GPU에 필요한 소프트웨어를 %1에 설치합니다. 기존 소프트웨어는 따로 보관합니다.</translation>
    </message>
    <message>
        <source>Add a shortcut to the Start menu that starts %1 on %2</source>
        <translation>%1을(를) %2에서 시작하는 바로 가기를 시작 메뉴에 추가</translation>
    </message>
    <message>
        <source>Test %1 on its GPU</source>
        <translation>지정된 GPU에서 %1 테스트</translation>
    </message>
    <message>
        <source>Keep %1 on %2. To fit there, it remembers only the last %3 tokens of a chat.</source>
        <extracomment>%3 is a number of tokens, each of which is about a short word</extracomment>
        <translation>%1을(를) %2에 고정합니다. 메모리에 맞추기 위해 대화의 마지막 %3 토큰만 기억합니다.</translation>
    </message>
    <message>
        <source>ComfyUI and the software that it needs are downloaded later.</source>
        <translation>ComfyUI와 필요한 소프트웨어는 나중에 다운로드합니다.</translation>
    </message>
</context>
<context>
    <name>Index</name>
    <message>
        <source>Asking the package index for a release</source>
        <translation>패키지 인덱스에서 릴리스 조회 중</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Checking the downloaded files</source>
        <translation>다운로드한 파일 확인 중</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 다운로드 중</translation>
    </message>
    <message>
        <source>%1 is damaged, and is fetched again.</source>
        <translation>%1 파일이 손상되어 다시 받습니다.</translation>
    </message>
    <message>
        <source>Trying again in a moment: %1</source>
        <translation>잠시 후 다시 시도: %1</translation>
    </message>
    <message>
        <source>Downloading: %1 at %2/s</source>
        <translation>다운로드 중: %1, %2/s</translation>
    </message>
    <message>
        <source>Downloading: %1 of %2</source>
        <translation>다운로드 중: %1 / %2</translation>
    </message>
    <message>
        <source>Downloading: %1 of %2 at %3/s, about %4 s left</source>
        <translation>다운로드 중: %1 / %2, %3/s, 약 %4초 남음</translation>
    </message>
    <message>
        <source>Downloading: %1 of %2 at %3/s, about %4 min left</source>
        <translation>다운로드 중: %1 / %2, %3/s, 약 %4분 남음</translation>
    </message>
    <message>
        <source>Unpacking Python</source>
        <translation>Python 압축 푸는 중</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>%1 삭제 중</translation>
    </message>
    <message>
        <source>Creating the Python environment</source>
        <translation>Python 환경 만드는 중</translation>
    </message>
    <message>
        <source>Unpacking ROCm&apos;s compiler and headers; this can take several minutes</source>
        <translation>ROCm 컴파일러와 헤더의 압축 푸는 중(몇 분 걸릴 수 있음)</translation>
    </message>
    <message>
        <source>Checking ROCm&apos;s version</source>
        <translation>ROCm 버전 확인 중</translation>
    </message>
    <message>
        <source>Checking which GPUs this release knows</source>
        <translation>이 릴리스가 인식하는 GPU 확인 중</translation>
    </message>
    <message>
        <source>Running ROCm&apos;s own tests</source>
        <translation>ROCm 자체 테스트 실행 중</translation>
    </message>
    <message>
        <source>Unpacking the packages; this can take several minutes</source>
        <translation>패키지 압축 푸는 중(몇 분 걸릴 수 있음)</translation>
    </message>
    <message>
        <source>Installing ROCm %1</source>
        <translation>ROCm %1 설치 중</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation>%1 설치 중</translation>
    </message>
    <message>
        <source>Checking PyTorch on %1</source>
        <translation>%1에서 PyTorch 검사 중</translation>
    </message>
    <message>
        <source>Checking that PyTorch loads</source>
        <translation>PyTorch를 불러올 수 있는지 확인하는 중</translation>
    </message>
    <message>
        <source>Going back to the earlier version</source>
        <translation>이전 버전으로 복귀 중</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Fits all GPUs together (%1)</source>
        <translation>모든 GPU를 합치면 적합(%1)</translation>
    </message>
    <message>
        <source>Too large for all GPUs together (%1)</source>
        <translation>모든 GPU를 합쳐도 너무 큼(%1)</translation>
    </message>
    <message>
        <source>Fits %1 (%2)</source>
        <translation>%1에 적합(%2)</translation>
    </message>
    <message>
        <source>Too large for %1 (%2)</source>
        <translation>%1에는 너무 큼(%2)</translation>
    </message>
    <message>
        <source>Downloaded by Tandem</source>
        <translation>Tandem이 다운로드함</translation>
    </message>
    <message>
        <source>Your own file</source>
        <translation>직접 추가한 파일</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <extracomment>A device, and the share of a model that it holds</extracomment>
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>프로세서</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 로드 중</translation>
    </message>
    <message>
        <source>%1, as llama.cpp places it</source>
        <translation>%1, llama.cpp 기본 배치</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>비교 기준</translation>
    </message>
    <message>
        <source>%1, with experts apart</source>
        <translation>%1, 전문가 레이어 분리</translation>
    </message>
    <message>
        <source>Did not run</source>
        <translation>실행되지 않음</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>검증 안 됨</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>틀린 답</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>선택됨</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>올바름</translation>
    </message>
    <message>
        <source>Tokens a second (simulated PC)</source>
        <translation>초당 토큰 수(시뮬레이션 PC)</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>초당 토큰 수</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>방식</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>프롬프트</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답변</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검사</translation>
    </message>
    <message>
        <source>Asking llama.cpp for its GPUs</source>
        <translation>llama.cpp가 인식하는 GPU 확인 중</translation>
    </message>
    <message>
        <source>Loading, checking and timing the model: run %1</source>
        <translation>모델 로드, 검사 및 속도 측정 중: %1번째 실행</translation>
    </message>
</context>
<context>
    <name>Ollama</name>
    <message>
        <source>Running %1 alone</source>
        <translation>%1 단독 실행 중</translation>
    </message>
    <message>
        <source>Running the models at once</source>
        <translation>모델 동시 실행 중</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 로드 중</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>실행 안 함</translation>
    </message>
    <message>
        <source>First token in %1 s</source>
        <translation>첫 토큰까지 %1초</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 토큰/초</translation>
    </message>
    <message>
        <source>Speed unknown</source>
        <translation>속도 알 수 없음</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Proof (simulated PC)</source>
        <translation>동작 확인(시뮬레이션 PC)</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>동작 확인</translation>
    </message>
    <message>
        <source>The time to the first token is measured with the model already loaded. Tokens per second are Ollama&apos;s own count for a short answer.</source>
        <translation>첫 토큰까지의 시간은 모델이 이미 로드된 상태에서 측정합니다. 초당 토큰 수는 짧은 응답에 대해 Ollama가 집계한 값입니다.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>실행 위치</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>단독 실행</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>동시 실행</translation>
    </message>
    <message>
        <source>%1% on the CPU</source>
        <translation>CPU에서 %1%</translation>
    </message>
    <message>
        <source>Stopping Ollama</source>
        <translation>Ollama 중지 중</translation>
    </message>
    <message>
        <source>Starting Ollama</source>
        <translation>Ollama 시작 중</translation>
    </message>
    <message>
        <source>Creating %1</source>
        <translation>%1 만드는 중</translation>
    </message>
    <message>
        <source>Starting a server for %1</source>
        <translation>%1용 서버 시작 중</translation>
    </message>
    <message>
        <source>Start an Ollama server for %1 alone, at %2</source>
        <translation>%2에서 %1 전용 Ollama 서버 시작</translation>
    </message>
    <message>
        <source>Restart Ollama</source>
        <translation>Ollama 다시 시작</translation>
    </message>
    <message>
        <source>Remove the model %1, which Tandem created</source>
        <translation>Tandem이 만든 %1 모델 제거</translation>
    </message>
    <message>
        <source>Stop the server that Tandem started at %1</source>
        <translation>Tandem이 %1에서 시작한 서버 중지</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>고정됨</translation>
    </message>
    <message>
        <source>Pinned, but too big</source>
        <translation>고정됨(너무 큼)</translation>
    </message>
    <message>
        <source>Fits (suggested)</source>
        <translation>적합(추천)</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>적합</translation>
    </message>
    <message>
        <source>Too big</source>
        <translation>너무 큼</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>필요 메모리</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>여유 %1</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>Create the model %1 from %2, to run on %3</source>
        <translation>%2을(를) 바탕으로 %3에서 실행할 모델 %1 만들기</translation>
    </message>
    <message>
        <source>Check that Ollama runs with the stored settings</source>
        <translation>Ollama가 저장된 설정으로 실행되는지 확인</translation>
    </message>
    <message>
        <source>Start the server for %1 at %2 again, if the restart calls for it</source>
        <translation>다시 시작한 뒤 필요하면 %1용 서버를 %2에서 다시 시작</translation>
    </message>
    <message>
        <source>Create the model %1 again, if the restart calls for it</source>
        <translation>다시 시작한 뒤 필요하면 모델 %1 다시 만들기</translation>
    </message>
    <message>
        <source>Waiting for Ollama</source>
        <translation>Ollama를 기다리는 중</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 다운로드 중</translation>
    </message>
    <message>
        <source>Ollama has no models yet. Get one, and it will be listed here.</source>
        <translation>Ollama에 아직 모델이 없습니다. 모델을 받으면 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>The sizes are estimates, for a model that remembers up to %1 tokens of a chat. Where a number of tokens is shown, the model fits by remembering only that many. A model that is too big still runs, but much more slowly.</source>
        <translation>크기는 모델이 채팅을 최대 %1 토큰까지 기억할 때의 추정치입니다. 토큰 수가 표시된 모델은 그만큼만 기억하면 메모리에 들어갑니다. 너무 큰 모델도 실행되지만 훨씬 느립니다.</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <extracomment>Under the word that says that a model fits a GPU: the shorter context with which it does</extracomment>
        <translation>%1 토큰</translation>
    </message>
</context>
<context>
    <name>Operation</name>
    <message>
        <source>matrix products in fp32</source>
        <translation>fp32 행렬 곱</translation>
    </message>
    <message>
        <source>matrix products in fp16</source>
        <translation>fp16 행렬 곱</translation>
    </message>
    <message>
        <source>matrix products in bf16</source>
        <translation>bf16 행렬 곱</translation>
    </message>
    <message>
        <source>a convolution</source>
        <translation>합성곱</translation>
    </message>
    <message>
        <source>a normalisation</source>
        <translation>정규화</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>어텐션</translation>
    </message>
    <message>
        <source>a Triton kernel</source>
        <translation>Triton 커널</translation>
    </message>
    <message>
        <source>the processor</source>
        <translation>프로세서</translation>
    </message>
    <message>
        <source>the start of PyTorch</source>
        <translation>PyTorch 시작</translation>
    </message>
    <message>
        <source>a linear layer</source>
        <translation>선형 계층</translation>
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
        <translation>모델</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>문제 진단</translation>
    </message>
    <message>
        <source>History</source>
        <translation>변경 내역</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Apps</source>
        <translation>앱</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Create a Python environment in %1, using %2</source>
        <translation>%1에 Python 환경 만들기(%2 사용)</translation>
    </message>
    <message>
        <source>Install %1 from the cache of %2</source>
        <translation>패키지 설치: %1(설치 원본: %2의 캐시)</translation>
    </message>
    <message>
        <source>Install %1 from %2</source>
        <translation>패키지 설치: %1(설치 원본: %2)</translation>
    </message>
    <message>
        <source>Unpack ROCm&apos;s compiler, and run ROCm&apos;s own tests</source>
        <translation>ROCm 컴파일러의 압축을 풀고 ROCm 자체 테스트 실행</translation>
    </message>
    <message>
        <source>Check that PyTorch computes right on each GPU</source>
        <translation>각 GPU에서 PyTorch가 올바르게 계산하는지 확인</translation>
    </message>
    <message>
        <source>Download Python %1 into %2, for Tandem&apos;s use only</source>
        <translation>Tandem 전용 Python %1 버전을 %2에 다운로드</translation>
    </message>
    <message>
        <source>Install %1 with winget, accepting its licence</source>
        <translation>사용 조건에 동의하고 winget으로 %1 설치</translation>
    </message>
    <message>
        <source>Delete %1 (%2)</source>
        <translation>%1 삭제(%2)</translation>
    </message>
    <message>
        <source>Set the replaced packages aside, so that you can go back to them</source>
        <translation>나중에 복귀할 수 있도록 교체된 패키지 보관</translation>
    </message>
    <message>
        <source>Put the earlier packages back in %1, and delete those that replaced them: %2</source>
        <extracomment>%2 is a list such as &quot;rocm 10.2.0 → 10.1.0&quot;</extracomment>
        <translation>이전 패키지를 %1에 되돌려 놓고, 이를 대체했던 패키지 삭제: %2</translation>
    </message>
    <message>
        <source>Make the packages in %1 whole again</source>
        <translation>%1의 패키지를 온전한 상태로 복구</translation>
    </message>
    <message>
        <source>Delete the earlier version that is set aside in %1 (%2)</source>
        <translation>%1에 보관 중인 이전 버전 삭제(%2)</translation>
    </message>
    <message>
        <source>Test each GPU and measure its speed, to have something to compare with</source>
        <translation>비교 기준으로 삼기 위해 각 GPU를 테스트하고 속도 측정</translation>
    </message>
    <message>
        <source>Test each GPU again, and go back if a check that passed now fails</source>
        <translation>각 GPU를 다시 테스트하고, 통과했던 검사에 실패하면 이전 버전으로 복귀</translation>
    </message>
    <message>
        <source>Make the shortcut %1</source>
        <translation>바로 가기 %1 만들기</translation>
    </message>
    <message>
        <source>Remove the shortcut %1</source>
        <translation>바로 가기 %1 제거</translation>
    </message>
    <message>
        <source>Download %1 (%2) into %3</source>
        <translation>%3 폴더에 %1(%2) 다운로드</translation>
    </message>
    <message>
        <source>Take %1 off the list. The file stays.</source>
        <translation>%1을(를) 목록에서 뺍니다. 파일은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Download llama.cpp %1 (%2), and unpack it in Tandem&apos;s own folder</source>
        <translation>llama.cpp %1(%2) 다운로드 후 Tandem 전용 폴더에 압축 풀기</translation>
    </message>
    <message>
        <source>Stop the server of %1</source>
        <translation>%1의 서버 중지</translation>
    </message>
    <message>
        <source>Serve %1 at %2, to this PC only and behind a key</source>
        <translation>%2 주소에서 %1 서비스(이 PC 전용, 키로 보호)</translation>
    </message>
    <message>
        <source>Have Ollama download %1, which then stays among its models</source>
        <translation>Ollama로 %1 다운로드(이후 Ollama의 모델로 남음)</translation>
    </message>
    <message>
        <source>Make a place for ROCm in %1</source>
        <translation>%1에 ROCm을 설치할 공간 만들기</translation>
    </message>
    <message>
        <source>Install ROCm %1 and PyTorch</source>
        <translation>ROCm %1 및 PyTorch 설치</translation>
    </message>
    <message>
        <source>Install ROCm %1</source>
        <translation>ROCm %1 설치</translation>
    </message>
    <message>
        <source>Put the earlier software back, and delete what replaced it</source>
        <translation>이전 소프트웨어를 복원하고 이를 대체했던 소프트웨어 삭제</translation>
    </message>
    <message>
        <source>Download and install %1, accepting its licence</source>
        <translation>사용 조건에 동의하고 %1 다운로드 및 설치</translation>
    </message>
</context>
<context>
    <name>Remedy</name>
    <message>
        <source>The app sees only the GPU that is chosen for it.</source>
        <translation>앱에는 선택한 GPU만 보입니다.</translation>
    </message>
    <message>
        <source>Any other ROCm on this PC is kept out of the app&apos;s sight.</source>
        <translation>이 PC의 다른 ROCm은 앱에 보이지 않습니다.</translation>
    </message>
    <message>
        <source>hipBLASLt is turned off, so that rocBLAS multiplies the matrices.</source>
        <translation>hipBLASLt를 꺼서 rocBLAS가 행렬 곱을 수행하게 합니다.</translation>
    </message>
    <message>
        <source>MIOpen chooses its kernels without trying them all first.</source>
        <translation>MIOpen이 커널을 미리 모두 시험해 보지 않고 선택합니다.</translation>
    </message>
    <message>
        <source>MIOpen is turned off, so that PyTorch uses kernels of its own.</source>
        <translation>MIOpen을 꺼서 PyTorch가 자체 커널을 사용하게 합니다.</translation>
    </message>
    <message>
        <source>Fused attention is turned off. The plain kind is slower and takes more memory.</source>
        <translation>융합 어텐션을 끕니다. 일반 어텐션은 더 느리고 메모리를 더 많이 사용합니다.</translation>
    </message>
    <message>
        <source>The app starts without the variable %1.</source>
        <extracomment>%1 is the name of an environment variable</extracomment>
        <translation>앱이 %1 변수 없이 시작됩니다.</translation>
    </message>
</context>
<context>
    <name>Stack</name>
    <message>
        <source>AMD&apos;s driver runtime</source>
        <translation>AMD 드라이버의 HIP 런타임</translation>
    </message>
    <message>
        <source>ROCm in %1</source>
        <translation>%1의 ROCm</translation>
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
        <translation>정상</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>Pending</source>
        <extracomment>Said of a check that has not run yet</extracomment>
        <translation>대기 중</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Looking at this PC</source>
        <translation>이 PC 확인 중</translation>
    </message>
    <message>
        <source>Looking for known causes</source>
        <translation>알려진 원인 찾는 중</translation>
    </message>
    <message>
        <source>Building %1 for %2</source>
        <translation>%2용으로 %1 빌드 중</translation>
    </message>
    <message>
        <source>Running hipInfo</source>
        <translation>hipInfo 실행 중</translation>
    </message>
    <message>
        <source>Restoring your settings</source>
        <translation>설정 복원 중</translation>
    </message>
    <message>
        <source>Pre-flight</source>
        <translation>사전 점검</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>감지</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>설치</translation>
    </message>
    <message>
        <source>Rewire</source>
        <translation>경로 전환</translation>
    </message>
    <message>
        <source>dGPU helper</source>
        <translation>dGPU 도우미</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>검증</translation>
    </message>
    <message>
        <source>Ollama</source>
        <translation>Ollama</translation>
    </message>
    <message>
        <source>Doctor&apos;s fix</source>
        <translation>진단된 문제 해결</translation>
    </message>
    <message>
        <source>Clean-up after rocm-dual-gpu-kit</source>
        <translation>rocm-dual-gpu-kit 정리</translation>
    </message>
    <message>
        <source>Testing the GPUs together</source>
        <translation>GPU 함께 테스트 중</translation>
    </message>
    <message>
        <source>Checking: %1</source>
        <translation>검사 중: %1</translation>
    </message>
    <message>
        <source>Testing each GPU</source>
        <translation>각 GPU 테스트 중</translation>
    </message>
    <message>
        <source>Installing another program</source>
        <translation>다른 프로그램 설치</translation>
    </message>
    <message>
        <source>Deleting the downloaded files</source>
        <translation>다운로드한 파일 삭제</translation>
    </message>
    <message>
        <source>Uninstalling</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Updating ROCm</source>
        <translation>ROCm 업데이트</translation>
    </message>
    <message>
        <source>Going back to earlier packages</source>
        <translation>이전 패키지로 복귀</translation>
    </message>
    <message>
        <source>Deleting the earlier versions</source>
        <translation>이전 버전 삭제</translation>
    </message>
    <message>
        <source>An app’s GPU and shortcuts</source>
        <translation>앱의 GPU 및 바로 가기</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Set-up for your goals</source>
        <translation>목표에 맞춘 설정</translation>
    </message>
    <message>
        <source>Repair of an app</source>
        <translation>앱 복구</translation>
    </message>
    <message>
        <source>Check this PC</source>
        <translation>이 PC 점검</translation>
    </message>
    <message>
        <source>Choose your GPUs</source>
        <translation>GPU 선택</translation>
    </message>
    <message>
        <source>Install the software</source>
        <translation>소프트웨어 설치</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>기본값으로 설정</translation>
    </message>
    <message>
        <source>Add a GPU switch</source>
        <translation>GPU 전환 추가</translation>
    </message>
    <message>
        <source>Test each GPU</source>
        <translation>각 GPU 테스트</translation>
    </message>
    <message>
        <source>Chat with models</source>
        <translation>모델과 채팅</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Measuring what Tandem keeps</source>
        <translation>Tandem이 보관하는 파일의 크기 계산 중</translation>
    </message>
    <message>
        <source>ROCm and its Python packages</source>
        <translation>ROCm 및 관련 Python 패키지</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Downloaded files</source>
        <translation>다운로드한 파일</translation>
    </message>
    <message>
        <source>Note in the history that set-up is undone</source>
        <translation>설정을 되돌렸음을 변경 내역에 기록</translation>
    </message>
    <message>
        <source>Earlier version, set aside</source>
        <translation>보관 중인 이전 버전</translation>
    </message>
</context>
<context>
    <name>Topology</name>
    <message>
        <source>GPU topology and bandwidth</source>
        <translation>GPU 토폴로지 및 대역폭</translation>
    </message>
    <message>
        <source>This is a simulated PC. None of these figures comes from a real GPU.</source>
        <translation>시뮬레이션 PC입니다. 여기의 수치는 실제 GPU에서 얻은 것이 아닙니다.</translation>
    </message>
    <message>
        <source>Measured by Tandem %1 through %2.</source>
        <translation>Tandem %1에서 %2을(를) 통해 측정했습니다.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>검사 결과</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>도크</translation>
    </message>
    <message>
        <source>link unknown</source>
        <translation>링크 알 수 없음</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>No peer access: data between GPUs passes through the host’s memory.</source>
        <translation>피어 액세스 없음: GPU 간 데이터는 호스트 메모리를 거칩니다.</translation>
    </message>
    <message>
        <source>GPUs that are joined on the right reach each other directly.</source>
        <translation>오른쪽에 선으로 이어진 GPU는 서로 직접 액세스합니다.</translation>
    </message>
    <message>
        <source>How the GPUs are joined</source>
        <translation>GPU 연결 구조</translation>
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
        <translation>크기별 대역폭: 호스트와 주고받을 때</translation>
    </message>
    <message>
        <source>Bandwidth against size, from each GPU to the next</source>
        <translation>크기별 대역폭: 각 GPU에서 다음 GPU로 보낼 때</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>GPUs and their links</source>
        <translation>GPU 및 링크</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>USB4 tunnel</source>
        <translation>USB4 터널</translation>
    </message>
    <message>
        <source>Resizable BAR</source>
        <translation>Resizable BAR</translation>
    </message>
    <message>
        <source>of %1</source>
        <extracomment>A line under a link&apos;s present speed. %1 is the most that it can do, such as PCIe 4.0 x16.</extracomment>
        <translation>최대 %1</translation>
    </message>
    <message>
        <source>From \ to</source>
        <translation>출발 \ 도착</translation>
    </message>
    <message>
        <source>The runtime refused with %1.</source>
        <translation>런타임이 %1 오류로 거부했습니다.</translation>
    </message>
    <message>
        <source>Peer access</source>
        <translation>피어 액세스</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>거부됨</translation>
    </message>
    <message>
        <source>Do copies deliver the right bytes?</source>
        <translation>데이터가 올바르게 복사되는지 여부</translation>
    </message>
    <message>
        <source>Fresh random data is sent to a cleared target: first by hipMemcpyPeer, which is direct or staged by the runtime, and then by Tandem’s own staging.</source>
        <translation>새로 만든 임의 데이터를 보내고, 받는 쪽은 미리 비워 둡니다. 먼저 hipMemcpyPeer(직접 전송 또는 런타임의 중계)로 보내고, 다음에는 Tandem이 중계하여 보냅니다.</translation>
    </message>
    <message>
        <source>Link type, hops, weight and atomics</source>
        <translation>링크 유형, 홉 수, 가중치 및 원자적 연산</translation>
    </message>
    <message>
        <source>Unknown. Only ROCm on Linux tells these.</source>
        <translation>알 수 없습니다. 이 정보는 Linux용 ROCm에서만 제공합니다.</translation>
    </message>
    <message>
        <source>A lower weight is a closer link.</source>
        <translation>가중치가 낮을수록 가까운 링크입니다.</translation>
    </message>
    <message>
        <source>hops: %1</source>
        <translation>홉 수: %1</translation>
    </message>
    <message>
        <source>weight: %1</source>
        <translation>가중치: %1</translation>
    </message>
    <message>
        <source>atomics: %1</source>
        <translation>원자적 연산: %1</translation>
    </message>
    <message>
        <source>WRONG</source>
        <translation>데이터 오류</translation>
    </message>
    <message>
        <source>One-way bandwidth, in GB/s</source>
        <translation>GB/s 단위 단방향 대역폭</translation>
    </message>
    <message>
        <source>The median of 7 copies of %1, the last of them checked word by word. “direct” takes no detour. “runtime” is HIP’s staging through the host, one leg at a time. “Tandem” works both legs at once, and shows what the links can carry.</source>
        <translation>%1씩 7번 복사하여 잰 속도의 중앙값이며, 마지막 복사는 워드 단위로 검사합니다. “직접”은 아무 곳도 거치지 않습니다. “런타임”은 HIP이 호스트를 거쳐 한 구간씩 중계합니다. “Tandem”은 두 구간을 동시에 전송하여 링크가 낼 수 있는 속도를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Two-way bandwidth, in GB/s</source>
        <translation>GB/s 단위 양방향 대역폭</translation>
    </message>
    <message>
        <source>Both directions at once, added up.</source>
        <translation>양쪽 방향으로 동시에 전송하여 합한 값입니다.</translation>
    </message>
    <message>
        <source>Latency, in microseconds</source>
        <translation>마이크로초 단위 지연 시간</translation>
    </message>
    <message>
        <source>How long a program waits for a copy of 64 bytes.</source>
        <translation>64바이트를 복사할 때 프로그램이 기다리는 시간입니다.</translation>
    </message>
    <message>
        <source>in the CPU</source>
        <translation>CPU 내장</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>직접</translation>
    </message>
    <message>
        <source>runtime</source>
        <translation>런타임</translation>
    </message>
    <message>
        <source>Sending data between the GPUs</source>
        <translation>GPU 간 데이터 전송 중</translation>
    </message>
    <message>
        <source>Measuring the links</source>
        <translation>링크 측정 중</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>호스트</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1(시뮬레이션)</translation>
    </message>
    <message>
        <source>Looking at this PC</source>
        <translation>이 PC 확인 중</translation>
    </message>
    <message>
        <source>Windows does not give the link of most Radeon cards, so it is unknown; measuring shows what it carries. An idle link may show a lower generation, and through a USB4 tunnel the tunnel is the limit.</source>
        <translation>Windows는 대부분의 Radeon 카드의 링크 정보를 제공하지 않아 알 수 없음으로 표시됩니다. 실제 속도는 측정하면 알 수 있습니다. 유휴 링크는 더 낮은 세대로 보일 수 있고, USB4 터널을 거치면 터널이 한계가 됩니다.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 및 %2</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>The links</source>
        <translation>링크</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>구간</translation>
    </message>
    <message>
        <source>Direct access</source>
        <translation>직접 액세스</translation>
    </message>
    <message>
        <source>Data arrives intact</source>
        <translation>데이터 정상 도착</translation>
    </message>
    <message>
        <source>Speed, in GB/s</source>
        <translation>속도(GB/s)</translation>
    </message>
    <message>
        <source>Whether one GPU can reach another’s memory.</source>
        <translation>한 GPU가 다른 GPU의 메모리에 접근할 수 있는지 나타냅니다.</translation>
    </message>
    <message>
        <source>%1: intact</source>
        <translation>%1: 정상</translation>
    </message>
    <message>
        <source>%1: WRONG</source>
        <translation>%1: 데이터 오류</translation>
    </message>
</context>
<context>
    <name>Update</name>
    <message>
        <source>Update ROCm</source>
        <translation>ROCm 업데이트</translation>
    </message>
    <message>
        <source>Tandem tests your GPUs before and after, and goes back by itself if the update breaks a check.</source>
        <translation>Tandem은 업데이트 전후에 GPU를 테스트하며, 업데이트로 인해 검사에 실패하면 자동으로 이전 버전으로 복귀합니다.</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>업데이트(&amp;U)</translation>
    </message>
    <message>
        <source>Go back to the earlier version</source>
        <translation>이전 버전으로 복귀</translation>
    </message>
    <message>
        <source>This needs no connection. The packages that you have added since then stay.</source>
        <translation>인터넷 연결이 필요하지 않습니다. 그 이후에 추가한 패키지는 유지됩니다.</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1(시뮬레이션)</translation>
    </message>
    <message>
        <source>New driver</source>
        <translation>새 드라이버</translation>
    </message>
    <message>
        <source>Speeds with each version</source>
        <translation>버전별 속도</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>테스트 일시</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>드라이버</translation>
    </message>
    <message>
        <source>Memory, GB/s</source>
        <translation>메모리(GB/s)</translation>
    </message>
    <message>
        <source>FP32, TFLOP/s</source>
        <translation>FP32(TFLOP/s)</translation>
    </message>
    <message>
        <source>Memory speed over time</source>
        <translation>메모리 속도 추이</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>FP32 speed over time</source>
        <translation>FP32 속도 추이</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>&amp;Go back now</source>
        <translation>지금 복귀(&amp;G)</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 복구</translation>
    </message>
    <message>
        <source>Only ROCm, PyTorch and what they need change in %1.</source>
        <translation>%1에서 ROCm, PyTorch와 이에 필요한 패키지만 변경됩니다.</translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>복구(&amp;R)</translation>
    </message>
</context>
<context>
    <name>tandem::ActivityView</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>중지 중…</translation>
    </message>
    <message>
        <source>Hide output</source>
        <translation>출력 숨기기</translation>
    </message>
    <message>
        <source>Show output</source>
        <translation>출력 표시</translation>
    </message>
</context>
<context>
    <name>tandem::AppCard</name>
    <message>
        <source>Run it on</source>
        <translation>실행할 GPU</translation>
    </message>
    <message>
        <source>Put a shortcut on the desktop too</source>
        <translation>바탕 화면에도 바로 가기 만들기</translation>
    </message>
    <message>
        <source>With Triton, which some add-ons need</source>
        <translation>일부 추가 기능에 필요한 Triton 포함</translation>
    </message>
    <message>
        <source>Your own arguments</source>
        <translation>직접 지정할 인수</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>복구…</translation>
    </message>
    <message>
        <source>Remove the shortcuts…</source>
        <translation>바로 가기 제거…</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>목록에서 빼기</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검사</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Repair it for this GPU…</source>
        <translation>이 GPU에 맞게 복구…</translation>
    </message>
    <message>
        <source>Use this GPU…</source>
        <translation>이 GPU 사용…</translation>
    </message>
    <message>
        <source>Remove the remedies…</source>
        <translation>조치 제거…</translation>
    </message>
    <message>
        <source>Find a cure…</source>
        <translation>해결책 찾기…</translation>
    </message>
</context>
<context>
    <name>tandem::AppsPanel</name>
    <message>
        <source>Your apps</source>
        <translation>내 앱</translation>
    </message>
    <message>
        <source>Choose a GPU for each app. Tandem edits none of an app’s own files.</source>
        <translation>앱마다 GPU를 선택하세요. Tandem은 앱 자체의 파일을 편집하지 않습니다.</translation>
    </message>
    <message>
        <source>Look a&amp;gain</source>
        <translation>다시 찾기(&amp;G)</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>폴더 추가(&amp;F)…</translation>
    </message>
    <message>
        <source>Looking for your apps…</source>
        <translation>앱을 찾는 중…</translation>
    </message>
    <message>
        <source>You will see what changes before it happens, and History can take it back.</source>
        <translation>변경 내용은 적용 전에 확인할 수 있으며, [변경 내역]에서 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Put %1 on a GPU</source>
        <translation>%1에 GPU 배정</translation>
    </message>
    <message>
        <source>A shortcut in the Start menu will start it on that GPU.</source>
        <translation>시작 메뉴의 바로 가기가 앱을 그 GPU에서 시작합니다.</translation>
    </message>
    <message>
        <source>&amp;Go ahead</source>
        <translation>진행(&amp;G)</translation>
    </message>
    <message>
        <source>Remove the shortcuts</source>
        <translation>바로 가기 제거</translation>
    </message>
    <message>
        <source>The app stays as it is, and chooses its GPU itself again.</source>
        <translation>앱은 그대로 유지되며, 다시 GPU를 직접 선택합니다.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>제거(&amp;R)</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>%1 검사 중…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작 중…</translation>
    </message>
    <message>
        <source>Saving your choices…</source>
        <translation>선택한 내용 저장 중…</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>폴더 추가</translation>
    </message>
    <message>
        <source>The folder of an app that has a Python of its own.</source>
        <translation>자체 Python이 있는 앱의 폴더입니다.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>Remove the remedies</source>
        <translation>조치 제거</translation>
    </message>
    <message>
        <source>The shortcut stays, and starts the app without them.</source>
        <translation>바로 가기는 그대로 남으며, 조치 없이 앱을 시작합니다.</translation>
    </message>
</context>
<context>
    <name>tandem::CureDialog</name>
    <message>
        <source>Find a cure for %1</source>
        <translation>%1의 해결책 찾기</translation>
    </message>
    <message>
        <source>Tandem runs the app’s checks. If one fails, it tries remedies, which can take some minutes.</source>
        <translation>Tandem이 앱의 검사를 실행합니다. 실패하는 검사가 있으면 조치를 시도하며, 몇 분 걸릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Use this &amp;cure</source>
        <translation>이 해결책 사용(&amp;C)</translation>
    </message>
    <message>
        <source>Go back…</source>
        <translation>이전 버전으로 복귀…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>복구…</translation>
    </message>
</context>
<context>
    <name>tandem::DetectPage</name>
    <message>
        <source>Detect this PC’s GPUs instead</source>
        <translation>대신 이 PC의 GPU 감지</translation>
    </message>
    <message>
        <source>Tandem is going by the text that you pasted.</source>
        <translation>Tandem은 사용자가 붙여넣은 텍스트를 기준으로 하고 있습니다.</translation>
    </message>
    <message>
        <source>Detect a&amp;gain</source>
        <translation>다시 감지(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Paste a list of GPUs…</source>
        <translation>GPU 목록 붙여넣기(&amp;P)…</translation>
    </message>
    <message>
        <source>The ticked GPUs can be set up.</source>
        <translation>선택한 GPU를 설정할 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Split layout (recommended)</source>
        <translation>분리 구성(권장)(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Split layout</source>
        <translation>분리 구성(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Unified layout</source>
        <translation>통합 구성(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Unified layout (recommended)</source>
        <translation>통합 구성(권장)(&amp;U)</translation>
    </message>
    <message>
        <source>Paste a list of GPUs</source>
        <translation>GPU 목록 붙여넣기</translation>
    </message>
    <message>
        <source>If Tandem misses a GPU, paste all that hipInfo, rocminfo, clinfo, amd-smi or vulkaninfo prints, or the start of a log of llama.cpp or Ollama.</source>
        <translation>Tandem이 찾지 못한 GPU가 있으면 hipInfo, rocminfo, clinfo, amd-smi, vulkaninfo 중 하나의 출력 전체 또는 llama.cpp나 Ollama 로그의 시작 부분을 붙여넣으세요.</translation>
    </message>
    <message>
        <source>The text that lists the GPUs</source>
        <translation>GPU 목록이 담긴 텍스트</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>&amp;Use this text</source>
        <translation>이 텍스트 사용(&amp;U)</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>붙여넣은 텍스트</translation>
    </message>
    <message>
        <source>The GPU in the processor uses the ROCm that Tandem installs, and the graphics card uses AMD’s HIP SDK.</source>
        <translation>프로세서에 내장된 GPU는 Tandem이 설치하는 ROCm을 사용하고, 그래픽 카드는 AMD의 HIP SDK를 사용합니다.</translation>
    </message>
    <message>
        <source>Every ticked GPU uses the ROCm that Tandem installs.</source>
        <translation>선택한 모든 GPU가 Tandem이 설치하는 ROCm을 사용합니다.</translation>
    </message>
    <message>
        <source>Tick the GPUs that Tandem should set up.</source>
        <translation>Tandem으로 설정할 GPU를 선택하세요.</translation>
    </message>
</context>
<context>
    <name>tandem::DiagnosisView</name>
    <message>
        <source>Fix…</source>
        <translation>해결…</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 단계로 이동</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>다음 조치: %1</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>간단히 표시</translation>
    </message>
    <message>
        <source>Show all checks</source>
        <translation>모든 검사 표시</translation>
    </message>
</context>
<context>
    <name>tandem::Disclosure</name>
    <message>
        <source>Hide details</source>
        <translation>세부 정보 숨기기</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>세부 정보</translation>
    </message>
    <message>
        <source>Hide advanced options</source>
        <translation>고급 옵션 숨기기</translation>
    </message>
    <message>
        <source>Advanced options</source>
        <translation>고급 옵션</translation>
    </message>
</context>
<context>
    <name>tandem::DoctorPanel</name>
    <message>
        <source>Doctor</source>
        <translation>문제 진단</translation>
    </message>
    <message>
        <source>Tandem follows the way from the cable to your program. It changes nothing unless you ask.</source>
        <translation>Tandem이 케이블부터 프로그램까지 차례로 살펴봅니다. 요청하지 않으면 아무것도 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Markdown으로 복사(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save report…</source>
        <translation>보고서 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>다시 확인(&amp;A)</translation>
    </message>
    <message>
        <source>What to examine</source>
        <translation>진단 대상</translation>
    </message>
    <message>
        <source>This &amp;PC</source>
        <translation>이 PC(&amp;P)</translation>
    </message>
    <message>
        <source>Explain a &amp;log</source>
        <translation>로그 분석(&amp;L)</translation>
    </message>
    <message>
        <source>Copied, without your name or your PC&apos;s. Paste it into a bug report.</source>
        <translation>사용자 이름과 PC 이름을 빼고 복사했습니다. 버그 보고서에 붙여넣으세요.</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>끝나기 전에 중지되었습니다.</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>이 PC 확인 중…</translation>
    </message>
    <message>
        <source>A report leaves out names, passwords and unrelated settings.</source>
        <translation>보고서에는 이름, 암호, 관련 없는 설정이 포함되지 않습니다.</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>문제 해결</translation>
    </message>
    <message>
        <source>&amp;Make this change</source>
        <translation>변경 적용(&amp;M)</translation>
    </message>
    <message>
        <source>Tandem checked again, and the trouble is gone.</source>
        <translation>Tandem이 다시 확인한 결과 문제가 해결되었습니다.</translation>
    </message>
    <message>
        <source>JSON, which Tandem can replay (*.json)</source>
        <translation>Tandem에서 재현할 수 있는 JSON (*.json)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>보고서 저장</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장 중…</translation>
    </message>
</context>
<context>
    <name>tandem::DrawingView</name>
    <message>
        <source>The tables give the same facts.</source>
        <translation>같은 내용을 표에서도 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>tandem::ExplainView</name>
    <message>
        <source>The log or error to explain</source>
        <translation>분석할 로그 또는 오류</translation>
    </message>
    <message>
        <source>Paste a log or an error from pip, PyTorch, clang, llama.cpp or Ollama, or drop a file here.</source>
        <translation>pip, PyTorch, clang, llama.cpp 또는 Ollama의 로그나 오류를 붙여넣거나, 파일을 여기에 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>&amp;Open a log…</source>
        <translation>로그 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>The pasted text is too long to show here. All of it was read.</source>
        <translation>붙여넣은 텍스트가 너무 길어 여기에 표시할 수 없습니다. 내용은 모두 읽었습니다.</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>파일: %1</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>붙여넣은 텍스트</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>읽는 중…</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>로그 열기</translation>
    </message>
    <message>
        <source>Find a cure…</source>
        <translation>해결책 찾기…</translation>
    </message>
</context>
<context>
    <name>tandem::FindingRow</name>
    <message>
        <source>Run again</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Find the cause</source>
        <translation>원인 찾기</translation>
    </message>
    <message>
        <source>What Tandem saw</source>
        <translation>Tandem이 확인한 내용</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is the name of a check, and %2 a sentence about it</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>세부 정보 숨기기</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>세부 정보</translation>
    </message>
</context>
<context>
    <name>tandem::FolderRow</name>
    <message>
        <source>Change &amp;folder…</source>
        <translation>폴더 변경(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Use this folder</source>
        <translation>이 폴더 사용(&amp;U)</translation>
    </message>
</context>
<context>
    <name>tandem::GetModelDialog</name>
    <message>
        <source>Get a model</source>
        <translation>모델 받기</translation>
    </message>
    <message>
        <source>These fit your GPUs. A larger model is wiser, and a smaller one is faster.</source>
        <translation>GPU에 맞는 모델입니다. 큰 모델일수록 똑똑하고 작은 모델일수록 빠릅니다.</translation>
    </message>
    <message>
        <source>Its name in Ollama’s library</source>
        <translation>Ollama 라이브러리에서의 이름</translation>
    </message>
    <message>
        <source>Its name on Hugging Face</source>
        <translation>Hugging Face에서의 이름</translation>
    </message>
    <message>
        <source>Another, whose name I type below</source>
        <translation>다른 모델(아래에 이름 입력)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>취소(&amp;C)</translation>
    </message>
    <message>
        <source>See the &amp;download…</source>
        <translation>다운로드 내용 보기(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>tandem::GpuCard</name>
    <message>
        <source>Set up this GPU</source>
        <translation>이 GPU 설정</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>사용 중인 메모리</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>How busy the GPU is</extracomment>
        <translation>사용률</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Uses %1, on driver %2</source>
        <translation>%1 사용, 드라이버 %2</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>드라이버 %1</translation>
    </message>
    <message>
        <source>Loaded: %1</source>
        <translation>로드된 파일: %1</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Open a terminal on %1</source>
        <translation>%1에서 터미널 열기</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>사용 안 함</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>설정 안 됨</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>문제 있음</translation>
    </message>
    <message>
        <source>Does not work</source>
        <translation>작동 안 함</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>정상 작동</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>검증 안 됨</translation>
    </message>
    <message>
        <source>Hide the checks</source>
        <translation>검사 숨기기</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Being tested</source>
        <translation>테스트 중</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>터미널 열기</translation>
    </message>
    <message>
        <source>Simulated speeds: %1 GB/s for its memory, and %2 TFLOP/s in FP32</source>
        <translation>시뮬레이션 속도: 메모리 %1 GB/s, FP32 연산 %2 TFLOP/s</translation>
    </message>
    <message>
        <source>Speeds: %1 GB/s for its memory, and %2 TFLOP/s in FP32</source>
        <translation>속도: 메모리 %1 GB/s, FP32 연산 %2 TFLOP/s</translation>
    </message>
    <message>
        <source>Architecture %1, at the PCI address %2</source>
        <translation>아키텍처 %1, PCI 주소 %2</translation>
    </message>
    <message>
        <source>Responds</source>
        <translation>응답함</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed, %3 pending</source>
        <translation>검사 %2개 중 %1개 통과, %3개 대기 중</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed</source>
        <translation>검사 %2개 중 %1개 통과</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed, %3 skipped</source>
        <translation>검사 %2개 중 %1개 통과, %3개 건너뜀</translation>
    </message>
    <message>
        <source>No app or model is running on it.</source>
        <translation>이 GPU에서 실행 중인 앱이나 모델이 없습니다.</translation>
    </message>
    <message>
        <source>Running on it: %1</source>
        <translation>이 GPU에서 실행 중: %1</translation>
    </message>
</context>
<context>
    <name>tandem::GpuChoice</name>
    <message>
        <source>Set up %1</source>
        <translation>%1 설정</translation>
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
        <translation>프로세서 내장</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>그래픽 카드</translation>
    </message>
</context>
<context>
    <name>tandem::Guide</name>
    <message>
        <source>Looking at this PC…</source>
        <translation>이 PC 확인 중…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작 중…</translation>
    </message>
</context>
<context>
    <name>tandem::GuideView</name>
    <message>
        <source>&amp;Back</source>
        <translation>뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>Ste&amp;p by step</source>
        <translation>단계별로 진행(&amp;P)</translation>
    </message>
    <message>
        <source>Shows each of the seven steps, with all its options.</source>
        <translation>일곱 단계를 모든 옵션과 함께 하나씩 보여 줍니다.</translation>
    </message>
    <message>
        <source>Show you where to get ComfyUI, and set it up as soon as it is there</source>
        <translation>ComfyUI를 받을 곳을 안내하고, 준비되는 대로 설정</translation>
    </message>
    <message>
        <source>Roll back puts your settings and apps back as they were.</source>
        <translation>[롤백]으로 설정과 앱을 원래대로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작 중…</translation>
    </message>
    <message>
        <source>Welcome to Tandem</source>
        <translation>Tandem에 오신 것을 환영합니다</translation>
    </message>
    <message>
        <source>Tandem gets your AMD GPUs ready, proves that they work, and can undo it.</source>
        <translation>Tandem은 AMD GPU를 준비하고 잘 작동하는지 확인하며, 원래대로 되돌릴 수도 있습니다.</translation>
    </message>
    <message>
        <source>You will see the plan before anything changes.</source>
        <translation>변경하기 전에 먼저 계획을 보여 드립니다.</translation>
    </message>
    <message>
        <source>Choose one or more.</source>
        <translation>하나 이상 선택하세요.</translation>
    </message>
    <message>
        <source>This PC is not ready yet</source>
        <translation>이 PC는 아직 준비되지 않았습니다</translation>
    </message>
    <message>
        <source>Put this right, and try again.</source>
        <translation>이 문제를 해결하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>This needs your attention.</source>
        <translation>확인할 사항이 있습니다.</translation>
    </message>
    <message>
        <source>One more thing to agree to</source>
        <translation>동의할 항목이 하나 더 있습니다</translation>
    </message>
    <message>
        <source>Here is the plan</source>
        <translation>계획은 다음과 같습니다</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>This runs by itself. Tandem stops only if it needs you.</source>
        <translation>자동으로 진행됩니다. Tandem은 사용자의 조치가 필요할 때만 멈춥니다.</translation>
    </message>
    <message>
        <source>Set-up has stopped</source>
        <translation>설정이 중지되었습니다</translation>
    </message>
    <message>
        <source>What is done stays done. Trying again goes on from here.</source>
        <translation>완료된 작업은 그대로 유지됩니다. 다시 시도하면 여기서부터 이어집니다.</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>끝나기 전에 중지되었습니다.</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>준비되었습니다</translation>
    </message>
    <message>
        <source>Almost ready</source>
        <translation>거의 다 되었습니다</translation>
    </message>
    <message>
        <source>Waiting for ComfyUI…</source>
        <translation>ComfyUI를 기다리는 중…</translation>
    </message>
    <message>
        <source>Next time, Tandem opens on Home.</source>
        <translation>다음부터는 Tandem이 [홈]에서 열립니다.</translation>
    </message>
    <message>
        <source>Go to H&amp;ome</source>
        <translation>홈으로 이동(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>다시 시도(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go ahead</source>
        <translation>진행(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Set up</source>
        <translation>설정 시작(&amp;S)</translation>
    </message>
</context>
<context>
    <name>tandem::HelpPanel</name>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>Where to find things, and how to report a trouble.</source>
        <translation>각 기능의 위치와 문제를 보고하는 방법을 안내합니다.</translation>
    </message>
    <message>
        <source>The check changes nothing, and its report leaves out your name and passwords.</source>
        <translation>점검은 아무것도 변경하지 않으며, 보고서에 이름과 암호는 포함되지 않습니다.</translation>
    </message>
    <message>
        <source>Check this PC and &amp;save a report</source>
        <translation>이 PC 점검 후 보고서 저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>보고서 저장</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Something does not work</source>
        <translation>제대로 작동하지 않을 때</translation>
    </message>
    <message>
        <source>Open Doctor. It looks for the cause, and it can explain an error message that you paste.</source>
        <translation>[문제 진단]을 여세요. 원인을 찾고, 붙여넣은 오류 메시지도 설명해 줍니다.</translation>
    </message>
    <message>
        <source>An app is slow, or uses the wrong GPU</source>
        <translation>앱이 느리거나 다른 GPU를 사용할 때</translation>
    </message>
    <message>
        <source>Open Apps, choose its GPU, and from then on start it with the shortcut that Tandem makes.</source>
        <translation>[앱]을 열어 GPU를 선택하고, 그다음부터는 Tandem이 만든 바로 가기로 시작하세요.</translation>
    </message>
    <message>
        <source>A model is too large for one GPU</source>
        <translation>모델이 GPU 하나에 담기에 너무 클 때</translation>
    </message>
    <message>
        <source>Open Models. Tandem finds the fastest way to spread it over all of them.</source>
        <translation>[모델]을 여세요. 모든 GPU에 나누어 가장 빠르게 실행하는 방법을 Tandem이 찾아 줍니다.</translation>
    </message>
    <message>
        <source>I want my PC as it was</source>
        <translation>PC를 원래대로 되돌리고 싶을 때</translation>
    </message>
    <message>
        <source>Choose Roll back. To free the disk space too, open Settings and choose Uninstall ROCm.</source>
        <translation>[롤백]을 선택하세요. 디스크 공간도 확보하려면 [설정]을 열고 [ROCm 제거]를 선택하세요.</translation>
    </message>
    <message>
        <source>What to do when…</source>
        <translation>이럴 때는…</translation>
    </message>
    <message>
        <source>About Tandem</source>
        <translation>Tandem 정보</translation>
    </message>
    <message>
        <source>Tandem is free software under the Apache-2.0 licence, and is not an AMD product. It is built with Qt %1, and its split layout comes from cubecloud’s rocm-dual-gpu-kit.</source>
        <translation>Tandem은 Apache-2.0 라이선스를 따르는 자유 소프트웨어이며 AMD 제품이 아닙니다. Qt %1(으)로 만들었으며, 분리 구성은 cubecloud의 rocm-dual-gpu-kit에서 가져왔습니다.</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>끝나기 전에 중지되었습니다.</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>이 PC 확인 중…</translation>
    </message>
</context>
<context>
    <name>tandem::HelperPage</name>
    <message>
        <source>Script folder</source>
        <translation>스크립트 폴더</translation>
    </message>
    <message>
        <source>Where the activate-dgpu and deactivate-dgpu scripts go.</source>
        <translation>activate-dgpu 및 deactivate-dgpu 스크립트를 저장할 위치입니다.</translation>
    </message>
    <message>
        <source>The command for PowerShell</source>
        <translation>PowerShell용 명령</translation>
    </message>
    <message>
        <source>The command for Command Prompt</source>
        <translation>명령 프롬프트용 명령</translation>
    </message>
    <message>
        <source>How to use the scripts</source>
        <translation>스크립트 사용 방법</translation>
    </message>
    <message>
        <source>To switch PowerShell to your graphics card, run:</source>
        <translation>PowerShell에서 그래픽 카드를 사용하려면 다음을 실행하세요.</translation>
    </message>
    <message>
        <source>To switch Command Prompt to it, run:</source>
        <translation>명령 프롬프트에서는 다음을 실행하세요.</translation>
    </message>
    <message>
        <source>The scripts are ready.</source>
        <translation>스크립트가 준비되었습니다.</translation>
    </message>
    <message>
        <source>This PC needs no scripts.</source>
        <translation>이 PC에는 스크립트가 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Write scripts</source>
        <translation>스크립트 만들기(&amp;W)</translation>
    </message>
    <message>
        <source>Only that terminal changes. To switch it back, run deactivate-dgpu from the same folder, or just close it. With two cards, add the address of the one you want, from Details on its card.</source>
        <translation>해당 터미널만 바뀝니다. 되돌리려면 같은 폴더의 deactivate-dgpu를 실행하거나 터미널을 닫으세요. 그래픽 카드가 두 개이면 원하는 카드의 주소를 덧붙이세요. 주소는 해당 GPU의 [세부 정보]에 있습니다.</translation>
    </message>
    <message>
        <source>A few small scripts point one terminal at your graphics card, and back again.</source>
        <translation>작은 스크립트 몇 개로 터미널 하나를 그래픽 카드로 전환하고 다시 되돌릴 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>tandem::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>변경 내역</translation>
    </message>
    <message>
        <source>Undo &amp;everything…</source>
        <translation>모두 되돌리기(&amp;E)…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>변경 내역 읽는 중…</translation>
    </message>
    <message>
        <source>The history could not be read.</source>
        <translation>변경 내역을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>You will see what an undo changes before it happens.</source>
        <translation>되돌리기 전에 무엇이 바뀌는지 먼저 보여 줍니다.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>되돌릴 내용이 없습니다.</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>중단됨</translation>
    </message>
    <message>
        <source>In effect</source>
        <translation>적용됨</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>되돌림</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>되돌리기…</translation>
    </message>
    <message>
        <source>Undo %1 of %2</source>
        <extracomment>%1 is a step&apos;s name, %2 a date and time</extracomment>
        <translation>%2의 %1 되돌리기</translation>
    </message>
    <message>
        <source>Every change that Tandem has made to this PC, newest first.</source>
        <translation>Tandem이 이 PC에 적용한 모든 변경 사항입니다(최신순).</translation>
    </message>
    <message>
        <source>Tandem has changed nothing on this PC.</source>
        <translation>Tandem은 이 PC에서 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Done; cannot be undone</source>
        <translation>완료, 되돌릴 수 없음</translation>
    </message>
    <message>
        <source>Stopped before the end</source>
        <translation>끝나기 전에 중지됨</translation>
    </message>
    <message>
        <source>Done; you can go back</source>
        <translation>완료, 이전 버전으로 복귀 가능</translation>
    </message>
    <message>
        <source>Done; the earlier version can no longer be restored</source>
        <translation>완료, 이전 버전은 더 이상 복원할 수 없음</translation>
    </message>
    <message>
        <source>Go back…</source>
        <translation>이전 버전으로 복귀…</translation>
    </message>
</context>
<context>
    <name>tandem::InstallPage</name>
    <message>
        <source>Install &amp;PyTorch too</source>
        <translation>PyTorch도 설치(&amp;P)</translation>
    </message>
    <message>
        <source>With Triton, for torch.&amp;compile</source>
        <translation>torch.compile용 Triton 포함(&amp;C)</translation>
    </message>
    <message>
        <source>The pip command</source>
        <translation>pip 명령</translation>
    </message>
    <message>
        <source>Install folder</source>
        <translation>설치 폴더</translation>
    </message>
    <message>
        <source>Where ROCm goes. A short path on a drive with plenty of room is best.</source>
        <translation>ROCm을 설치할 위치입니다. 공간이 넉넉한 드라이브의 짧은 경로가 가장 좋습니다.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>설치 원본</translation>
    </message>
    <message>
        <source>ROCm version</source>
        <translation>ROCm 버전</translation>
    </message>
    <message>
        <source>AMD’s releases</source>
        <translation>AMD 정식 릴리스</translation>
    </message>
    <message>
        <source>AMD’s nightly builds</source>
        <translation>AMD 나이틀리 빌드</translation>
    </message>
    <message>
        <source>AMD’s older, per-family releases</source>
        <translation>AMD의 이전 제품군별 릴리스</translation>
    </message>
    <message>
        <source>AMD’s older, per-family nightly builds</source>
        <translation>AMD의 이전 제품군별 나이틀리 빌드</translation>
    </message>
    <message>
        <source>A mirror or a folder…</source>
        <translation>미러 또는 폴더…</translation>
    </message>
    <message>
        <source>Cop&amp;y the command</source>
        <translation>명령 복사(&amp;Y)</translation>
    </message>
    <message>
        <source>A mirror or a folder</source>
        <translation>미러 또는 폴더</translation>
    </message>
    <message>
        <source>The address of a package index, or a folder that holds the packages.</source>
        <translation>패키지 인덱스의 주소 또는 패키지가 들어 있는 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>&amp;Use this</source>
        <translation>사용(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>설치(&amp;I)</translation>
    </message>
    <message>
        <source>ROCm is installed.</source>
        <translation>ROCm이 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>Look for the newest</source>
        <translation>최신 버전 찾기</translation>
    </message>
    <message>
        <source>%1 (installed)</source>
        <translation>%1(설치됨)</translation>
    </message>
    <message>
        <source>To give any other venv this PyTorch yourself:</source>
        <translation>다른 venv에 이 PyTorch를 직접 설치하려면:</translation>
    </message>
    <message>
        <source>ROCm is AMD’s software for computing on a GPU. Tandem puts it in a folder of its own, and tests it.</source>
        <translation>ROCm은 GPU로 계산하기 위한 AMD의 소프트웨어입니다. Tandem이 전용 폴더에 설치하고 테스트합니다.</translation>
    </message>
</context>
<context>
    <name>tandem::LineDialog</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>찾아보기(&amp;B)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>tandem::LineWriter</name>
    <message>
        <source>Before</source>
        <translation>변경 전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>변경 후</translation>
    </message>
    <message>
        <source>+ Added</source>
        <translation>+ 추가</translation>
    </message>
    <message>
        <source>− Removed</source>
        <translation>− 제거</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>설정 안 됨</translation>
    </message>
    <message>
        <source>A value that is not text</source>
        <translation>텍스트가 아닌 값</translation>
    </message>
    <message>
        <source>Set, but empty</source>
        <translation>설정되었지만 비어 있음</translation>
    </message>
</context>
<context>
    <name>tandem::LogDialog</name>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>All that Tandem and its programs said. Folders in it may show your name; the doctor’s report does not.</source>
        <translation>Tandem 및 관련 프로그램의 모든 출력입니다. 폴더 경로에 사용자 이름이 보일 수 있지만, 문제 진단 보고서에는 보이지 않습니다.</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>복사(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>로그 검색</translation>
    </message>
    <message>
        <source>&amp;Read again</source>
        <translation>다시 읽기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln line(s).</source>
        <translation>
            <numerusform>%Ln줄을 복사했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>로그 저장</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>텍스트 (*.txt)</translation>
    </message>
    <message>
        <source>The last %L1 of %L2 lines are shown. Copying and saving take them all.</source>
        <translation>%L2줄 중 마지막 %L1줄이 표시됩니다. 복사하거나 저장하면 모든 줄이 포함됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln줄</numerusform>
        </translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>로그가 비어 있습니다.</translation>
    </message>
    <message>
        <source>No line holds these words.</source>
        <translation>이 단어가 포함된 줄이 없습니다.</translation>
    </message>
</context>
<context>
    <name>tandem::MainWindow</name>
    <message>
        <source>Tandem (simulated PC)</source>
        <translation>Tandem(시뮬레이션 PC)</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작 중…</translation>
    </message>
    <message>
        <source>Before you start</source>
        <translation>시작하기 전에</translation>
    </message>
    <message>
        <source>Tandem had trouble reading its own files.</source>
        <translation>Tandem이 자체 파일을 읽는 중에 문제가 생겼습니다.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Stop and close Tandem?</source>
        <translation>중지하고 Tandem을 닫을까요?</translation>
    </message>
    <message>
        <source>Tandem is still working.</source>
        <translation>Tandem이 아직 작업 중입니다.</translation>
    </message>
    <message>
        <source>It is safe to stop. The next time you open Tandem, you can carry on or undo.</source>
        <translation>중지해도 안전합니다. 다음에 Tandem을 열 때 이어서 진행하거나 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Stop and close</source>
        <translation>중지하고 닫기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep working</source>
        <translation>계속 작업(&amp;K)</translation>
    </message>
</context>
<context>
    <name>tandem::ModelCard</name>
    <message>
        <source>%1. It needs about %2.</source>
        <extracomment>%1 says where a model is from, and %2 is a size</extracomment>
        <translation>%1. 약 %2이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>제거…</translation>
    </message>
    <message>
        <source>Tune again</source>
        <translation>다시 튜닝</translation>
    </message>
    <message>
        <source>Find the fastest way</source>
        <translation>가장 빠른 방식 찾기</translation>
    </message>
    <message>
        <source>Serve…</source>
        <translation>서비스 시작…</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>모든 실행 결과</translation>
    </message>
    <message>
        <source>Copy its command line</source>
        <translation>명령줄 복사</translation>
    </message>
    <message>
        <source>Its command line, for PowerShell</source>
        <translation>PowerShell용 명령줄</translation>
    </message>
</context>
<context>
    <name>tandem::ModelsPanel</name>
    <message>
        <source>Models</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Run one model on all your GPUs. Tandem measures which way is fastest, and checks that it is right.</source>
        <translation>모든 GPU에서 모델 하나를 실행합니다. Tandem이 어느 방식이 가장 빠른지 측정하고 결과가 올바른지 확인합니다.</translation>
    </message>
    <message>
        <source>Add a &amp;file…</source>
        <translation>파일 추가(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Get a model…</source>
        <translation>모델 받기(&amp;G)…</translation>
    </message>
    <message>
        <source>Looking for your models…</source>
        <translation>모델을 찾는 중…</translation>
    </message>
    <message>
        <source>Tuning takes some minutes, and may find nothing faster than llama.cpp’s own way.</source>
        <translation>튜닝에는 몇 분이 걸리며, llama.cpp의 기본 방식보다 빠른 방식을 찾지 못할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>서비스 중지</translation>
    </message>
    <message>
        <source>Programs that use this model will no longer reach it.</source>
        <translation>이 모델을 사용하는 프로그램은 더 이상 모델에 연결할 수 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>중지(&amp;S)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 제거</translation>
    </message>
    <message>
        <source>Tandem deletes only what it has downloaded.</source>
        <translation>Tandem은 직접 다운로드한 것만 삭제합니다.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>제거(&amp;R)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>이 PC 확인 중…</translation>
    </message>
    <message>
        <source>Get llama.cpp</source>
        <translation>llama.cpp 받기</translation>
    </message>
    <message>
        <source>It is the program that runs the model. Tuning starts as soon as it is here.</source>
        <translation>모델을 실행하는 프로그램입니다. 다운로드가 끝나면 바로 튜닝이 시작됩니다.</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>다운로드(&amp;D)</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작 중…</translation>
    </message>
    <message>
        <source>Serve the model</source>
        <translation>모델 서비스 시작</translation>
    </message>
    <message>
        <source>Programs on this PC can then use it through OpenAI’s API.</source>
        <translation>이 PC의 프로그램이 OpenAI API를 통해 모델을 사용할 수 있게 됩니다.</translation>
    </message>
    <message>
        <source>&amp;Serve</source>
        <translation>서비스 시작(&amp;S)</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>모델 추가</translation>
    </message>
    <message>
        <source>Get a model</source>
        <translation>모델 받기</translation>
    </message>
    <message>
        <source>A download that is cut off goes on where it stopped.</source>
        <translation>다운로드가 끊기면 중단된 곳부터 이어집니다.</translation>
    </message>
</context>
<context>
    <name>tandem::NewsCard</name>
    <message>
        <source>Update…</source>
        <translation>업데이트…</translation>
    </message>
</context>
<context>
    <name>tandem::OllamaDialog</name>
    <message>
        <source>Restore Ollama&apos;s settings</source>
        <translation>Ollama 설정 복원</translation>
    </message>
    <message>
        <source>Your earlier settings come back. Only what Tandem created is removed.</source>
        <translation>이전 설정이 복원됩니다. Tandem이 만든 것만 제거됩니다.</translation>
    </message>
    <message>
        <source>Turn &amp;off</source>
        <translation>끄기(&amp;O)</translation>
    </message>
    <message>
        <source>Pin models to GPUs</source>
        <translation>GPU에 모델 고정</translation>
    </message>
    <message>
        <source>Set up Ollama for your GPUs</source>
        <translation>GPU에 맞게 Ollama 설정</translation>
    </message>
    <message>
        <source>Turning the toggle off, or Roll back, takes all of this back.</source>
        <translation>스위치를 끄거나 [롤백]을 실행하면 모두 원래대로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Change the &amp;pins</source>
        <translation>고정 설정 적용(&amp;P)</translation>
    </message>
    <message>
        <source>Turn &amp;on</source>
        <translation>켜기(&amp;O)</translation>
    </message>
    <message>
        <source>Pin the models as you chose?</source>
        <translation>선택한 대로 모델을 고정할까요?</translation>
    </message>
    <message>
        <source>Your choice of GPUs is not applied yet.</source>
        <translation>선택한 GPU가 아직 적용되지 않았습니다.</translation>
    </message>
    <message>
        <source>&amp;Discard the choice</source>
        <translation>선택 버리기(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>돌아가기(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Pin as chosen…</source>
        <translation>선택한 대로 고정(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>tandem::OllamaPage</name>
    <message>
        <source>&amp;Start Ollama</source>
        <translation>Ollama 시작(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Apply the toggle again…</source>
        <translation>스위치 다시 적용(&amp;A)…</translation>
    </message>
    <message>
        <source>Tandem loads the models, reads back where each one landed, and times each alone and all at once. Other models may be unloaded to make room.</source>
        <translation>Tandem이 모델을 로드하고 각각 어디에 올라갔는지 확인한 다음, 단독으로 실행할 때와 동시에 실행할 때의 속도를 측정합니다. 공간을 확보하기 위해 다른 모델이 언로드될 수 있습니다.</translation>
    </message>
    <message>
        <source>Tandem&apos;s settings for Ollama are stored.</source>
        <translation>Tandem의 Ollama 설정이 저장되어 있습니다.</translation>
    </message>
    <message>
        <source>Starting Ollama…</source>
        <translation>Ollama 시작 중…</translation>
    </message>
    <message>
        <source>Looking at Ollama…</source>
        <translation>Ollama 확인 중…</translation>
    </message>
    <message>
        <source>Start the GPUs’ own servers again when &amp;I sign in</source>
        <translation>로그인할 때 각 GPU의 전용 서버 다시 시작(&amp;I)</translation>
    </message>
    <message>
        <source>The test has not come to an end.</source>
        <translation>테스트가 끝나지 않았습니다.</translation>
    </message>
    <message>
        <source>Get a model…</source>
        <translation>모델 받기…</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1 사용해 보기</translation>
    </message>
    <message>
        <source>Get a model</source>
        <translation>모델 받기</translation>
    </message>
    <message>
        <source>A download that is cut off goes on where it stopped.</source>
        <translation>다운로드가 끊기면 중단된 곳부터 이어집니다.</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>다운로드(&amp;D)</translation>
    </message>
    <message>
        <source>Test the m&amp;odels</source>
        <translation>모델 테스트(&amp;O)</translation>
    </message>
    <message>
        <source>Where the models really run (simulated PC)</source>
        <translation>모델이 실제로 실행되는 위치(시뮬레이션 PC)</translation>
    </message>
    <message>
        <source>Where the models really run</source>
        <translation>모델이 실제로 실행되는 위치</translation>
    </message>
    <message>
        <source>Ollama can keep a large model on one GPU and a fast one on another, and both answer at once.</source>
        <translation>Ollama는 큰 모델과 빠른 모델을 서로 다른 GPU에 두고 동시에 답하게 할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>tandem::OllamaToggle</name>
    <message>
        <source>The Ollama toggle is on</source>
        <translation>Ollama 스위치 켜짐</translation>
    </message>
    <message>
        <source>The Ollama toggle is off</source>
        <translation>Ollama 스위치 꺼짐</translation>
    </message>
    <message>
        <source>Turning it off restores your earlier settings, and removes the pins.</source>
        <translation>끄면 이전 설정이 복원되고 모델 고정이 해제됩니다.</translation>
    </message>
    <message>
        <source>Turning it on lets Ollama use every chosen GPU and keep two models loaded.</source>
        <translation>켜면 선택한 모든 GPU를 Ollama가 사용하고, 모델 두 개를 로드해 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Open the Ollama page</source>
        <translation>Ollama 페이지 열기</translation>
    </message>
</context>
<context>
    <name>tandem::Options</name>
    <message>
        <source>Tandem could not make a temporary folder: %1</source>
        <translation>Tandem이 임시 폴더를 만들 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Run tandem --help to see the options.</source>
        <translation>옵션을 보려면 tandem --help를 실행하세요.</translation>
    </message>
    <message>
        <source>Usage: tandem [OPTIONS]</source>
        <translation>사용법: tandem [OPTIONS]</translation>
    </message>
    <message>
        <source>Makes every AMD GPU in this PC work for ROCm, proves it, and can undo it.</source>
        <translation>이 PC의 모든 AMD GPU에서 ROCm이 작동하도록 설정하고 검증하며, 원래대로 되돌릴 수도 있습니다.</translation>
    </message>
    <message>
        <source>Profiles: %1</source>
        <translation>프로필: %1</translation>
    </message>
    <message>
        <source>Try Tandem on a simulated PC that is thrown away afterwards.</source>
        <translation>사용 후 삭제되는 시뮬레이션 PC에서 Tandem을 시험해 봅니다.</translation>
    </message>
    <message>
        <source>Work on the simulated PC that is kept in DIR.</source>
        <translation>DIR에 저장된 시뮬레이션 PC에서 작업합니다.</translation>
    </message>
    <message>
        <source>Start at step N, from 1 to 7.</source>
        <translation>N단계(1~7)부터 시작합니다.</translation>
    </message>
    <message>
        <source>Go straight to testing the GPUs.</source>
        <translation>바로 GPU 테스트로 이동합니다.</translation>
    </message>
    <message>
        <source>Offer to restore your settings.</source>
        <translation>설정을 복원할지 묻습니다.</translation>
    </message>
    <message>
        <source>Open the doctor, which looks for the cause of a trouble.</source>
        <translation>문제의 원인을 찾는 [문제 진단]을 엽니다.</translation>
    </message>
    <message>
        <source>Use one of these languages: %1.</source>
        <translation>다음 언어 중 하나를 사용합니다: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Show Tandem’s version.</source>
        <translation>Tandem 버전을 표시합니다.</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 옵션과 --%2 옵션은 함께 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>예상하지 못한 인수입니다: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--sandbox needs a folder.</source>
        <translation>--sandbox에는 폴더를 지정해야 합니다.</translation>
    </message>
    <message>
        <source>--lang takes one of %1, not &apos;%2&apos;.</source>
        <translation>--lang에는 &apos;%2&apos; 대신 %1 중 하나를 지정해야 합니다.</translation>
    </message>
    <message>
        <source>--skip-to-step takes a number from 1 to 7, not &apos;%1&apos;.</source>
        <translation>--skip-to-step에는 &apos;%1&apos; 대신 1~7의 숫자를 지정해야 합니다.</translation>
    </message>
    <message>
        <source>Start an app on its GPU, as its shortcut does.</source>
        <translation>바로 가기와 같은 방식으로 앱을 해당 GPU에서 시작합니다.</translation>
    </message>
</context>
<context>
    <name>tandem::Panel</name>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
</context>
<context>
    <name>tandem::PinChooser</name>
    <message>
        <source>&amp;Pin as chosen…</source>
        <translation>선택한 대로 고정(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose a GPU for each model</source>
        <translation>각 모델의 GPU 선택</translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation>고정 안 함</translation>
    </message>
    <message>
        <source>Any GPU</source>
        <translation>자동 선택</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>%1 is a model, %2 a GPU, and %3 says whether the one fits the other</extracomment>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Use the &amp;suggestion</source>
        <translation>추천대로 선택(&amp;S)</translation>
    </message>
</context>
<context>
    <name>tandem::PreferencesButton</name>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
</context>
<context>
    <name>tandem::PreflightPage</name>
    <message>
        <source>This PC is ready.</source>
        <translation>이 PC는 준비되었습니다.</translation>
    </message>
    <message>
        <source>Tandem looks at Windows, the AMD driver and the free space. This step changes nothing.</source>
        <translation>Tandem이 Windows, AMD 드라이버, 여유 공간을 확인합니다. 이 단계에서는 아무것도 변경하지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>검사 %n개 통과</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tandem::PrerequisiteBar</name>
    <message>
        <source>Install the Visual C++ runtime…</source>
        <translation>Visual C++ 런타임 설치…</translation>
    </message>
    <message>
        <source>Install the C++ build tools…</source>
        <translation>C++ 빌드 도구 설치…</translation>
    </message>
    <message>
        <source>Install Ollama…</source>
        <translation>Ollama 설치…</translation>
    </message>
    <message>
        <source>Open AMD’s HIP SDK page</source>
        <translation>AMD HIP SDK 페이지 열기</translation>
    </message>
    <message>
        <source>Windows’ own package manager fetches it from its maker. Rolling Tandem back does not remove it.</source>
        <translation>Windows 패키지 관리자가 제작사에서 다운로드합니다. Tandem에서 롤백해도 제거되지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>설치(&amp;I)</translation>
    </message>
</context>
<context>
    <name>tandem::PreviewView</name>
    <message>
        <source>Windows will ask for an administrator’s permission. If you decline, nothing changes.</source>
        <translation>Windows에서 관리자 권한을 요청합니다. 거부하면 아무것도 변경되지 않습니다.</translation>
    </message>
    <message>
        <source>Your settings, before and after</source>
        <translation>변경 전후의 설정</translation>
    </message>
    <message>
        <source>What Tandem will do</source>
        <translation>Tandem이 수행할 작업</translation>
    </message>
    <message>
        <source>Commands that a new terminal will find in another place</source>
        <translation>새 터미널에서 위치가 바뀌는 명령</translation>
    </message>
    <message>
        <source>%1, before and after</source>
        <translation>%1 변경 전후</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>찾을 수 없음</translation>
    </message>
    <message>
        <source>Cannot be undone</source>
        <translation>되돌릴 수 없음</translation>
    </message>
    <message>
        <source>Every change</source>
        <translation>모든 변경 사항</translation>
    </message>
</context>
<context>
    <name>tandem::ProposalDialog</name>
    <message>
        <source>&amp;Try again</source>
        <translation>다시 시도(&amp;T)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>이 PC 확인 중…</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>수행할 작업이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>아직 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작 중…</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>완료되었습니다.</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>끝나기 전에 중지되었습니다.</translation>
    </message>
    <message>
        <source>This needs your attention.</source>
        <translation>확인할 사항이 있습니다.</translation>
    </message>
    <message>
        <source>Done, but read the warnings.</source>
        <translation>완료되었지만 경고를 읽어 보세요.</translation>
    </message>
    <message>
        <source>&amp;Keep things as they are</source>
        <translation>그대로 두기(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
</context>
<context>
    <name>tandem::ReadyPage</name>
    <message>
        <source>Starting…</source>
        <translation>시작 중…</translation>
    </message>
    <message>
        <source>%1 answers on %2.</source>
        <translation>%1이(가) %2에서 응답합니다.</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1이(가) 응답합니다.</translation>
    </message>
    <message>
        <source>&amp;Try the models</source>
        <translation>모델 사용해 보기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Try the model</source>
        <translation>모델 사용해 보기(&amp;T)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>채팅</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1 시작</translation>
    </message>
    <message>
        <source>It will run on %1.</source>
        <translation>%1에서 실행됩니다.</translation>
    </message>
    <message>
        <source>From now on, start it with “%1” in the Start menu.</source>
        <translation>앞으로는 시작 메뉴의 &quot;%1&quot; 바로 가기로 시작하세요.</translation>
    </message>
    <message>
        <source>&amp;Get ComfyUI</source>
        <translation>ComfyUI 받기(&amp;G)</translation>
    </message>
    <message>
        <source>Making images needs an app</source>
        <translation>이미지를 만들려면 앱이 필요합니다</translation>
    </message>
    <message>
        <source>Download ComfyUI for AMD, and unpack it in your user folder. Leave Tandem open: it sets ComfyUI up as soon as it is there.</source>
        <translation>AMD용 ComfyUI를 다운로드하여 사용자 폴더에 압축을 푸세요. Tandem은 열어 두세요. ComfyUI가 준비되는 대로 설정합니다.</translation>
    </message>
    <message>
        <source>My app is in another folder…</source>
        <translation>앱이 다른 폴더에 있음…</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>터미널 열기</translation>
    </message>
    <message>
        <source>Programs that you start in its terminal see only this GPU.</source>
        <translation>이 터미널에서 시작한 프로그램은 이 GPU만 인식합니다.</translation>
    </message>
    <message>
        <source>If Windows cannot open the downloaded file, unpack it with the free program 7-Zip.</source>
        <translation>다운로드한 파일을 Windows에서 열 수 없으면 무료 프로그램인 7-Zip으로 압축을 푸세요.</translation>
    </message>
</context>
<context>
    <name>tandem::RecoveryDialog</name>
    <message>
        <source>Tandem was interrupted</source>
        <translation>Tandem의 작업이 중단되었습니다</translation>
    </message>
    <message>
        <source>Tandem can complete what it was doing, or show you how it would put things back.</source>
        <translation>하던 작업을 이어서 완료하거나, 되돌리면 무엇이 바뀌는지 먼저 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>Decide &amp;later</source>
        <translation>나중에 결정(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>되돌리기(&amp;U)…</translation>
    </message>
    <message>
        <source>C&amp;omplete the run</source>
        <translation>이어서 완료(&amp;O)</translation>
    </message>
    <message>
        <source>Every change was recorded first, so nothing is lost.</source>
        <translation>모든 변경 내용을 미리 기록해 두었으므로 손실된 것은 없습니다.</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>완료하는 중…</translation>
    </message>
    <message>
        <source>The run is finished.</source>
        <translation>작업을 완료했습니다.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>The run is still unfinished.</source>
        <translation>작업이 아직 끝나지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>tandem::RewirePage</name>
    <message>
        <source>&amp;Only me</source>
        <translation>현재 사용자만(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;All users</source>
        <translation>모든 사용자(&amp;A)</translation>
    </message>
    <message>
        <source>Also clean up what rocm-dual-gpu-&amp;kit left</source>
        <translation>rocm-dual-gpu-kit이 남긴 설정도 정리(&amp;K)</translation>
    </message>
    <message>
        <source>Who is this for?</source>
        <translation>누구에게 적용할까요?</translation>
    </message>
    <message>
        <source>Programs find ROCm through a few Windows settings. Roll back puts them back at any time.</source>
        <translation>프로그램은 몇 가지 Windows 설정을 통해 ROCm을 찾습니다. 언제든지 [롤백]으로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Terminals that you open from now on use this ROCm.</source>
        <translation>지금부터 여는 터미널은 이 ROCm을 사용합니다.</translation>
    </message>
    <message>
        <source>&amp;Make it the default</source>
        <translation>기본값으로 설정(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;All users (recommended)</source>
        <translation>모든 사용자(권장)(&amp;A)</translation>
    </message>
    <message>
        <source>Make it the default an&amp;yway</source>
        <translation>그래도 기본값으로 설정(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>tandem::ServerCard</name>
    <message>
        <source>Your model server</source>
        <translation>내 모델 서버</translation>
    </message>
    <message>
        <source>Start it again when I sign in</source>
        <translation>로그인할 때 다시 시작</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>주소 복사</translation>
    </message>
    <message>
        <source>Copy the key</source>
        <translation>키 복사</translation>
    </message>
    <message>
        <source>Stop serving…</source>
        <translation>서비스 중지…</translation>
    </message>
    <message>
        <source>Start it again…</source>
        <translation>다시 시작…</translation>
    </message>
</context>
<context>
    <name>tandem::SettingsPanel</name>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>How Tandem looks, and what it keeps on your disk.</source>
        <translation>Tandem의 모양과 디스크에 보관하는 항목입니다.</translation>
    </message>
    <message>
        <source>As in Windows</source>
        <translation>Windows와 동일</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>U&amp;pdates…</source>
        <translation>업데이트(&amp;P)…</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>업데이트</translation>
    </message>
    <message>
        <source>Look for a newer ROCm, or go back to the earlier one.</source>
        <translation>새 ROCm을 찾거나 이전 버전으로 돌아갑니다.</translation>
    </message>
</context>
<context>
    <name>tandem::Sidebar</name>
    <message>
        <source>&amp;Roll back…</source>
        <translation>롤백(&amp;R)…</translation>
    </message>
    <message>
        <source>Shows what Tandem changed, and offers to restore your settings.</source>
        <translation>Tandem이 변경한 내용을 보여 주고 설정을 복원할지 묻습니다.</translation>
    </message>
    <message>
        <source>Ho&amp;me</source>
        <translation>홈(&amp;M)</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>설정 시작…</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>로그(&amp;L)</translation>
    </message>
</context>
<context>
    <name>tandem::SimulatedBanner</name>
    <message>
        <source>This is a simulated PC. Nothing that you do here changes your real one.</source>
        <translation>시뮬레이션 PC입니다. 여기서 무엇을 해도 실제 PC는 변경되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>tandem::StatusIcon</name>
    <message>
        <source>Working…</source>
        <translation>작업 중…</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>진행 전</translation>
    </message>
</context>
<context>
    <name>tandem::StepButton</name>
    <message>
        <source>Step %1, %2: %3</source>
        <extracomment>%1 is a step&apos;s number, %2 its name, and %3 its state, such as Done</extracomment>
        <translation>%1단계, %2: %3</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>선택 사항</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>진행 전</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>Done earlier</source>
        <translation>이전에 완료</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>작업 중…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>중지됨</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>필요 없음</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제 있음</translation>
    </message>
</context>
<context>
    <name>tandem::StepView</name>
    <message>
        <source>&amp;Back</source>
        <translation>뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Test again</source>
        <translation>다시 테스트(&amp;T)</translation>
    </message>
    <message>
        <source>Check a&amp;gain</source>
        <translation>다시 확인(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>다시 시도(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>다음(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>마침(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>끝나기 전에 중지되었습니다.</translation>
    </message>
    <message>
        <source>This PC is not ready yet. Tandem checks again every few seconds.</source>
        <translation>이 PC는 아직 준비되지 않았습니다. Tandem이 몇 초마다 다시 확인합니다.</translation>
    </message>
    <message>
        <source>This step needs your attention.</source>
        <translation>이 단계에 확인할 사항이 있습니다.</translation>
    </message>
    <message>
        <source>This is the plan. Nothing in it has been done yet.</source>
        <translation>위 내용은 계획이며, 아직 아무것도 실행하지 않았습니다.</translation>
    </message>
    <message>
        <source>Some checks have not run. Test again to complete them.</source>
        <translation>실행하지 않은 검사가 있습니다. 완료하려면 다시 테스트하세요.</translation>
    </message>
    <message>
        <source>You can go on, but read the warnings first.</source>
        <translation>계속할 수 있지만 먼저 경고를 읽어 보세요.</translation>
    </message>
    <message>
        <source>This step is optional.</source>
        <translation>이 단계는 선택 사항입니다.</translation>
    </message>
    <message>
        <source>Links and spee&amp;ds…</source>
        <translation>링크 및 속도(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>tandem::StoragePanel</name>
    <message>
        <source>Disk space</source>
        <translation>디스크 공간</translation>
    </message>
    <message>
        <source>The downloaded files let you install again without a connection. ROCm runs without them.</source>
        <translation>다운로드한 파일이 있으면 인터넷 연결 없이 다시 설치할 수 있습니다. 이 파일이 없어도 ROCm은 실행됩니다.</translation>
    </message>
    <message>
        <source>&amp;Delete downloaded files…</source>
        <translation>다운로드한 파일 삭제(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Uninstall ROCm…</source>
        <translation>ROCm 제거(&amp;U)…</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>합계: %1</translation>
    </message>
    <message>
        <source>Delete the downloaded files</source>
        <translation>다운로드한 파일 삭제</translation>
    </message>
    <message>
        <source>ROCm stays installed. Installing it again will download them again.</source>
        <translation>ROCm은 설치된 상태로 유지됩니다. 다시 설치할 때는 파일을 다시 다운로드합니다.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Uninstall ROCm</source>
        <translation>ROCm 제거</translation>
    </message>
    <message>
        <source>Tandem restores your settings, and deletes only what it made itself.</source>
        <translation>설정을 복원하고, Tandem이 만든 것만 삭제합니다.</translation>
    </message>
    <message>
        <source>&amp;Uninstall</source>
        <translation>제거(&amp;U)</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Delete &amp;earlier versions…</source>
        <translation>이전 버전 삭제(&amp;E)…</translation>
    </message>
    <message>
        <source>Delete the earlier versions</source>
        <translation>이전 버전 삭제</translation>
    </message>
    <message>
        <source>What is installed stays. You can then no longer go back.</source>
        <translation>설치된 항목은 유지됩니다. 삭제한 후에는 이전 버전으로 복귀할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>tandem::SummaryCard</name>
    <message>
        <source>What was done</source>
        <translation>수행한 작업</translation>
    </message>
    <message>
        <source>The command for each GPU</source>
        <translation>각 GPU용 명령</translation>
    </message>
    <message>
        <source>How to use each GPU</source>
        <translation>각 GPU 사용 방법</translation>
    </message>
    <message>
        <source>How to undo</source>
        <translation>되돌리는 방법</translation>
    </message>
    <message>
        <source>Roll back restores your settings and removes the scripts. ROCm itself stays on your disk.</source>
        <translation>[롤백]은 설정을 복원하고 스크립트를 제거합니다. ROCm 자체는 디스크에 남습니다.</translation>
    </message>
    <message>
        <source>ROCm %1 is installed in %2.</source>
        <translation>ROCm %1 버전이 %2에 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>Your settings point to it, but the Rewire step has warnings.</source>
        <translation>설정은 이 ROCm을 가리키지만 경로 전환 단계에 경고가 있습니다.</translation>
    </message>
    <message>
        <source>It is the default ROCm for you, in every new terminal.</source>
        <translation>현재 사용자의 모든 새 터미널에서 이 ROCm이 기본으로 사용됩니다.</translation>
    </message>
    <message>
        <source>It is the default ROCm for all users, in every new terminal.</source>
        <translation>모든 사용자의 모든 새 터미널에서 이 ROCm이 기본으로 사용됩니다.</translation>
    </message>
    <message>
        <source>The activate-dgpu scripts are in %1.</source>
        <translation>activate-dgpu 스크립트는 %1에 있습니다.</translation>
    </message>
    <message>
        <source>Ollama may use every chosen GPU, and keep two models loaded.</source>
        <translation>선택한 모든 GPU를 Ollama가 사용하고, 모델 두 개를 로드해 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>A script can name the GPU by its address instead. tandem-cli is in %1.</source>
        <translation>스크립트에서는 PCI 주소로 GPU를 지정할 수도 있습니다. tandem-cli는 %1에 있습니다.</translation>
    </message>
    <message>
        <source>%1 is still the default ROCm, so that the apps that use it keep working.</source>
        <translation>%1이(가) 여전히 기본 ROCm이므로 이를 쓰는 앱은 계속 작동합니다.</translation>
    </message>
    <message>
        <source>Your settings are as they were, so that %1 keeps working.</source>
        <translation>%1이(가) 계속 작동하도록 설정을 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>Choose “Open a terminal” on its card, and start your program there.</source>
        <translation>해당 GPU의 [터미널 열기]를 선택하고 그 터미널에서 프로그램을 시작하세요.</translation>
    </message>
</context>
<context>
    <name>tandem::TopologyDialog</name>
    <message>
        <source>How your GPUs are joined, and what those links carry.</source>
        <translation>GPU의 연결 구조와 각 링크의 전송 속도입니다.</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>이 PC 확인 중…</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>끝나기 전에 중지되었습니다.</translation>
    </message>
    <message>
        <source>Something here needs your attention.</source>
        <translation>확인할 사항이 있습니다.</translation>
    </message>
    <message>
        <source>Measuring takes some seconds for each pair. Close other GPU programs first.</source>
        <translation>측정에는 한 쌍마다 몇 초가 걸립니다. 먼저 GPU를 사용하는 다른 프로그램을 닫으세요.</translation>
    </message>
    <message>
        <source>Every route delivered the right bytes.</source>
        <translation>모든 경로에서 데이터가 올바르게 전달되었습니다.</translation>
    </message>
    <message>
        <source>&amp;Measure again</source>
        <translation>다시 측정(&amp;M)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>웹 페이지 (*.html)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>스프레드시트 (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export the topology</source>
        <translation>토폴로지 내보내기</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장 중…</translation>
    </message>
    <message>
        <source>Links and speeds</source>
        <translation>링크 및 속도</translation>
    </message>
    <message>
        <source>&amp;Measure the speeds</source>
        <translation>속도 측정(&amp;M)</translation>
    </message>
</context>
<context>
    <name>tandem::TryBox</name>
    <message>
        <source>Say hello in one sentence.</source>
        <translation>한 문장으로 인사해 주세요.</translation>
    </message>
    <message>
        <source>Your message to %1</source>
        <translation>%1에 보낼 메시지</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>질문하기</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>답변을 기다리는 중…</translation>
    </message>
</context>
<context>
    <name>tandem::UndoDialog</name>
    <message>
        <source>Tandem takes back its own changes only. What you or other programs changed since then stays.</source>
        <translation>Tandem이 변경한 내용만 되돌립니다. 그 후에 사용자나 다른 프로그램이 변경한 내용은 유지됩니다.</translation>
    </message>
    <message>
        <source>&amp;Restore my settings</source>
        <translation>내 설정 복원(&amp;R)</translation>
    </message>
    <message>
        <source>Undo everything</source>
        <translation>모두 되돌리기</translation>
    </message>
    <message>
        <source>Undo one step</source>
        <translation>한 단계 되돌리기</translation>
    </message>
    <message>
        <source>Undo the unfinished run</source>
        <translation>끝나지 않은 작업 되돌리기</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>롤백</translation>
    </message>
    <message>
        <source>Done. Programs that you start from now on see the difference.</source>
        <translation>완료되었습니다. 지금부터 시작하는 프로그램에 적용됩니다.</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>이 PC 확인 중…</translation>
    </message>
    <message>
        <source>Also take back the repair of %1</source>
        <translation>%1 복구도 되돌리기</translation>
    </message>
</context>
<context>
    <name>tandem::UpdatesPanel</name>
    <message>
        <source>No ROCm</source>
        <translation>ROCm 없음</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>업데이트</translation>
    </message>
    <message>
        <source>Every update is tested on your GPUs, and can be taken back.</source>
        <translation>모든 업데이트는 사용 중인 GPU에서 테스트되며, 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Look for a newer release once a &amp;day</source>
        <translation>하루에 한 번 새 릴리스 확인(&amp;D)</translation>
    </message>
    <message>
        <source>Go &amp;back…</source>
        <translation>이전 버전으로 복귀(&amp;B)…</translation>
    </message>
    <message>
        <source>Look for an &amp;update…</source>
        <translation>업데이트 확인(&amp;U)…</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>이 PC 확인 중…</translation>
    </message>
    <message>
        <source>Installed: %1</source>
        <extracomment>%1 is such as &quot;ROCm 10.2.0, PyTorch 2.15.0&quot;</extracomment>
        <translation>설치됨: %1</translation>
    </message>
    <message>
        <source>You can go back to: %1</source>
        <translation>복귀할 수 있는 버전: %1</translation>
    </message>
    <message>
        <source>No earlier version is set aside.</source>
        <translation>보관 중인 이전 버전이 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Update…</source>
        <translation>업데이트(&amp;U)…</translation>
    </message>
    <message>
        <source>Last looked for a newer release: %1</source>
        <translation>마지막 새 릴리스 확인: %1</translation>
    </message>
    <message>
        <source>You will see what an update changes before it happens.</source>
        <translation>업데이트로 무엇이 바뀌는지 실행 전에 확인할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>tandem::ValidatePage</name>
    <message>
        <source>Set-up is complete</source>
        <translation>설정 완료</translation>
    </message>
    <message>
        <source>Every chosen GPU works.</source>
        <translation>선택한 모든 GPU가 작동합니다.</translation>
    </message>
    <message>
        <source>Your GPUs</source>
        <translation>내 GPU</translation>
    </message>
    <message>
        <source>Each GPU runs real calculations, and Tandem checks every result.</source>
        <translation>각 GPU에서 실제 계산을 실행하고 Tandem이 모든 결과를 확인합니다.</translation>
    </message>
    <message>
        <source>Forget it</source>
        <extracomment>A button beside a GPU that was set up and is not attached</extracomment>
        <translation>등록 해제</translation>
    </message>
    <message>
        <source>Next time, Tandem opens on this page, and tests your GPUs again.</source>
        <translation>다음부터는 Tandem이 이 페이지에서 열리고 GPU를 다시 테스트합니다.</translation>
    </message>
    <message>
        <source>Tandem sends data to each GPU, and checks that it comes back right.</source>
        <translation>Tandem이 각 GPU에 데이터를 보내고 올바르게 돌아오는지 확인합니다.</translation>
    </message>
    <message>
        <source>Every chosen GPU responds.</source>
        <translation>선택한 모든 GPU가 응답합니다.</translation>
    </message>
</context>
<context>
    <name>tandem::VariableView</name>
    <message>
        <source>%1, before and after</source>
        <translation>%1 변경 전후</translation>
    </message>
    <message>
        <source>Show every entry</source>
        <translation>모든 항목 표시</translation>
    </message>
    <message>
        <source>for you</source>
        <translation>현재 사용자</translation>
    </message>
    <message>
        <source>for all users</source>
        <translation>모든 사용자</translation>
    </message>
    <message numerus="yes">
        <source>%n entries stay as they are.</source>
        <translation>
            <numerusform>항목 %n개는 그대로 유지됩니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tandem::WelcomePage</name>
    <message>
        <source>Looking for your GPUs…</source>
        <translation>GPU 찾는 중…</translation>
    </message>
    <message>
        <source>C&amp;hat with models</source>
        <translation>모델과 채팅(&amp;H)</translation>
    </message>
    <message>
        <source>Talk to language models on your own PC, with Ollama.</source>
        <translation>Ollama로 내 PC에서 언어 모델과 대화합니다.</translation>
    </message>
    <message>
        <source>Make &amp;images</source>
        <translation>이미지 만들기(&amp;I)</translation>
    </message>
    <message>
        <source>Run ComfyUI or another image app on your best GPU.</source>
        <translation>가장 좋은 GPU에서 ComfyUI나 다른 이미지 앱을 실행합니다.</translation>
    </message>
    <message>
        <source>D&amp;evelop</source>
        <translation>개발(&amp;E)</translation>
    </message>
    <message>
        <source>Write your own GPU programs, with PyTorch or AMD’s compiler.</source>
        <translation>PyTorch나 AMD 컴파일러로 GPU 프로그램을 직접 작성합니다.</translation>
    </message>
    <message>
        <source>Your GPUs</source>
        <translation>내 GPU</translation>
    </message>
    <message>
        <source>What do you want to do with them?</source>
        <translation>GPU로 무엇을 하시겠습니까?</translation>
    </message>
</context>
<context>
    <name>tandem::Wizard</name>
    <message>
        <source>Looking at this PC…</source>
        <translation>이 PC 확인 중…</translation>
    </message>
    <message>
        <source>Saving your choices…</source>
        <translation>선택한 내용 저장 중…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>시작 중…</translation>
    </message>
</context>
</TS>
