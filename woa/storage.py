"""Where uploads are kept."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.core.files import File
from django.core.files.storage import FileSystemStorage

PARTIAL = ".partial-"


class WholeFileStorage(FileSystemStorage):
    """A file appears whole or not at all. It is named by its content, so half of one would stay."""

    def _save(self, name: str, content: "File[bytes]") -> str:
        path = Path(self.path(name))
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(prefix=PARTIAL, dir=path.parent, delete=False) as partial:
            try:
                partial.writelines(content.chunks())
                partial.flush()
                os.fsync(partial.fileno())
                partial.close()
                Path(partial.name).replace(path)
            finally:
                Path(partial.name).unlink(missing_ok=True)
        return name
