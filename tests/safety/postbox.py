"""Just enough of an SMTP server, on loopback."""

from base64 import b64decode
from email import message_from_bytes, policy
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread


class Postbox(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Conversation)
        self.letters, self.sign_ins, self.unknown, self.down = [], [], set(), False
        self.letters_a_call = None  # It hangs up when it has taken so many.
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *failure):
        self.shutdown()
        self.server_close()


class _Conversation(StreamRequestHandler):
    def handle(self):
        if self.server.down:
            return
        self._say("220 postbox")
        recipients, taken = [], 0
        for line in self.rfile:
            if taken == self.server.letters_a_call:
                return
            verb, _, rest = line.decode().strip().partition(" ")
            match verb.upper():
                case "EHLO":
                    self._say("250-postbox\r\n250 AUTH PLAIN")
                case "AUTH":
                    self.server.sign_ins.append(b64decode(rest.split()[1]).decode().split("\0")[1:])
                    self._say("235 Welcome")
                case "RCPT" if (address := rest.partition("<")[2].rstrip(">")) not in self.server.unknown:
                    recipients.append(address)
                    self._say("250 OK")
                case "RCPT" | "STARTTLS":
                    self._say("550 No")
                case "DATA":
                    self._say("354 Go on")
                    body = b"".join(iter(self.rfile.readline, b".\r\n"))
                    self.server.letters.append((recipients, message_from_bytes(body, policy=policy.default)))
                    recipients, taken = [], taken + 1
                    self._say("250 OK")
                case "QUIT":
                    return self._say("221 Bye")
                case _:
                    self._say("250 OK")

    def _say(self, reply):
        self.wfile.write(f"{reply}\r\n".encode())
