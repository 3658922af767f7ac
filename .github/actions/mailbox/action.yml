name: Mailbox server and relay
description: Starts both on the loopback interface, for packaging/check.py to play a friend through.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        cd "$RUNNER_TEMP"
        python3 -m venv mailbox
        tools=$(dirname mailbox/*/activate)
        "$tools/python" -m pip install --quiet --prefer-binary magic-wormhole-mailbox-server magic-wormhole-transit-relay
        "$tools/twist" transitrelay --port tcp:4001:interface=127.0.0.1 >relay.log 2>&1 &
        "$tools/twist" wormhole-mailbox --port tcp:4000:interface=127.0.0.1 >mailbox.log 2>&1 &
        for _ in {1..60}; do
          if python3 -c 'import socket; socket.create_connection(("127.0.0.1", 4000))' 2>/dev/null; then
            echo "CHECK_MAILBOX=ws://127.0.0.1:4000/v1" >>"$GITHUB_ENV"
            exit 0
          fi
          sleep 1
        done
        cat mailbox.log
        exit 1
