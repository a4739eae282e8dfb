"""Writing files so that a failure leaves what was there before, and no input is written over."""

import os
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from uuid import uuid4

from sgqa.errors import InputError

type PathLike = str | os.PathLike[str]
SHIPPED_MODEL, SHIPPED_GENERATOR, SHIPPED_FUSION = (
    Path(__file__).with_name("weights") / name for name in ("hybrid.ckpt", "generator.ckpt", "fusion.ckpt")
)
# These names stand for them wherever a checkpoint is asked for.
SHIPPED_NAMES = {"shipped": SHIPPED_MODEL, "shipped-generator": SHIPPED_GENERATOR, "shipped-fusion": SHIPPED_FUSION}


def stamp(path: Path) -> list[object]:
    """What changes when a file does."""
    status = path.stat()
    return [str(path.resolve()), status.st_size, status.st_mtime_ns, status.st_ctime_ns]


@contextmanager
def atomic(path: PathLike) -> Iterator[Path]:
    """Yield a temporary path for a file or a new directory, which replaces `path` if the block succeeds.

    A symbolic link is followed. An existing file keeps its owner and permissions.
    """
    path, target = Path(path), Path(path).resolve()
    # The name is random because process ids recur across nodes.
    private_directory = target.with_name(f".partial-{uuid4().hex[:8]}-{path.name[:50]}")
    temporary_path = private_directory / path.name
    with _translate_write_errors(path):
        exists = _validate_output_file(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        private_directory.mkdir(0o700)
        try:
            if exists:
                temporary_path.touch(0o600)
            yield temporary_path
            if target.is_file():
                _copy_permissions(target, temporary_path)
            temporary_path.replace(target)
        finally:
            shutil.rmtree(private_directory, ignore_errors=True)


def require_writable_file(path: PathLike) -> None:
    """Raise `InputError` if `atomic(path)` would be unable to write. Creates nothing."""
    with _translate_write_errors(path):
        _validate_output_file(Path(path))
        _probe_directory(Path(path).resolve().parent)


def require_writable_directory(path: PathLike) -> None:
    """Raise `InputError` unless files can be created in `path`, which may not exist yet. Creates nothing."""
    with _translate_write_errors(path):
        _probe_directory(Path(path).resolve())


@contextmanager
def _translate_write_errors(path: PathLike) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"could not write {path} ({error.strerror or error}); check the path, its permissions and the disk's space"
        ) from None
    except UnicodeEncodeError as error:
        raise InputError(
            f"could not write {path}: {error.object!a:.60} is not valid Unicode; correct that text or file name"
        ) from None


def _validate_output_file(path: Path) -> bool:
    """Return whether `path` exists. Raise `InputError` if it must not be replaced."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return False
    if not stat.S_ISREG(mode):
        file_type = "a directory" if stat.S_ISDIR(mode) else "a device, pipe or socket"
        raise InputError(f"{path} is {file_type}; give the name of a file to write")
    if not os.access(path, os.W_OK):
        raise InputError(f"{path} is read-only; change its permissions, or write to another file")
    return True


def _probe_directory(directory: Path) -> None:
    """Create and delete a file in `directory`, or in its nearest existing ancestor."""
    existing = next(ancestor for ancestor in (directory, *directory.parents) if os.path.lexists(ancestor))
    TemporaryFile(dir=existing).close()


def _copy_permissions(source: Path, destination: Path) -> None:
    """Copy the owner, group, mode and access control list, as far as this user may."""
    expected, actual = source.stat(), destination.stat()
    with suppress(OSError):
        if actual.st_gid != expected.st_gid:
            os.chown(destination, -1, expected.st_gid)
        if actual.st_uid != expected.st_uid:
            os.chown(destination, expected.st_uid, -1)
    with suppress(OSError):  # FAT and some network file systems store no permissions
        shutil.copystat(source, destination)
        if destination.stat().st_gid != expected.st_gid:  # the group bits would grant access to another group
            destination.chmod(stat.S_IMODE(expected.st_mode) & ~stat.S_IRWXG)
    with suppress(OSError):
        os.utime(destination)  # copystat also copies the modification time


def require_apart(output: PathLike | None, inputs: Iterable[object]) -> None:
    """Refuse an output that is one of the inputs, under any of its names."""
    if output is not None and Path(output).is_file():
        for source in inputs:
            if isinstance(source, str | os.PathLike) and os.path.isfile(source) and Path(output).samefile(source):  # noqa: PTH113
                raise InputError(f"{output} is an input of this command and would be lost; write to another file")


def find_resume_checkpoint(run_directory: Path) -> Path | None:
    """Return last.ckpt, or best.ckpt for a run that was killed before its first last.ckpt, or None."""
    return next((path for name in ("last.ckpt", "best.ckpt") if (path := run_directory / name).is_file()), None)
