"""Files that Lessonpress writes for itself carry a digest, so any damage to one is noticed."""

from lessonpress.sources import digest


def sealed(content: bytes, context: str = "") -> bytes:
    return f"{context}{digest(content)}\n".encode() + content


def unsealed(stored: bytes, context: str = "") -> bytes:
    """Empty if it is damaged, or was sealed in another context."""
    seal, _, content = stored.partition(b"\n")
    return content if seal == f"{context}{digest(content)}".encode() else b""
