"""An engine that misbehaves on demand. A query's one cell lists the commands it has had."""
import json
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
    elif "stray" in sql:
        print(json.dumps({"sql": "SELECT 2", "rows": []}), flush=True)
    elif sql.startswith("CREATE"):
        commands.append(sql)
        print(json.dumps({"command": True}), flush=True)
    else:
        print(json.dumps({"rows": [[", ".join(commands)]]}), flush=True)
