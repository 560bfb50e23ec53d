"""An engine that misbehaves on demand. A query's one cell lists the commands it has had."""
import json
import subprocess
import sys
import time

script, commands = None, []
for line in sys.stdin:
    request = json.loads(line)
    sql = request["sql"]
    if request["script"] != script:
        script, commands = request["script"], []
    if "hang" in sql:
        time.sleep(600)
    elif "die" in sql:
        sys.exit("out of memory")
    elif "babble" in sql:
        print("Segmentation fault", flush=True)
    elif "flood" in sql:
        sys.stdout.write('{"rows": [')
        while True:
            sys.stdout.write('["1"],' * 10000)
    elif "large" in sql:
        print('{"rows": [' + '["1"],' * 3000000 + '["1"]]}', flush=True)
    elif "shout" in sql:
        sys.exit("a" * 50000000)
    elif "twice" in sql:
        print('{"rows": []}\n{"rows": []}', flush=True)
    elif "spaced" in sql:
        print('\n{"command": true}\r\n', flush=True)
    elif "orphan" in sql:
        sys.exit("child %d" % subprocess.Popen(["sleep", "600"]).pid)
    elif "complain" in sql:
        print(json.dumps({"error": {"message": commands[-1].split("'")[1]}}), flush=True)
    elif "stray" in sql:
        print(json.dumps({"sql": "SELECT 2", "rows": []}), flush=True)
    elif sql.startswith("CREATE"):
        commands.append(sql)
        print(json.dumps({"command": True}), flush=True)
    else:
        print(json.dumps({"rows": [[", ".join(commands)]]}), flush=True)
