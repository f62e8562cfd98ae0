"""Keeps one `cento generate` running, and asks it for a text at a time.

    python3 caller.py CENTO BOOK
"""
import json
import subprocess
import sys


class Generator:
    """For one thread at a time."""

    def __init__(self, cento, book):
        self.process = subprocess.Popen(
            [cento, "generate", book, "-", "--input-format", "jsonl", "--format", "jsonl"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def text(self, record):
        """The record's text. Where there is none it is empty, and the reason is on stderr."""
        print(json.dumps({"data": record}), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        if not answer:
            raise RuntimeError("cento has stopped; the reason is on stderr")
        return json.loads(answer)["text"]

    def close(self):
        self.process.communicate()


if __name__ == "__main__":
    cafes = Generator(*sys.argv[1:3])
    print(cafes.text({"name": "Una", "kind": "tea room", "area": "Leith"}))
    print(cafes.text({"name": "Orla", "kind": "bakery", "sells": ["figs", "oats"]}))
    cafes.close()
