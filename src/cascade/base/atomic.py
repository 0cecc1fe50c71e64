"""Atomic file replacement that preserves ownership and permissions, and inter-process lock files."""

import contextlib
import errno
import os
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path

_ACCESS_CONTROL_LIST = "system.posix_acl_access"


@contextlib.contextmanager
def replace_file_atomically(path: str | os.PathLike[str], access_template: Path | None = None) -> Iterator[Path]:
    """Yield a temporary path beside `path`; the file written there replaces `path` if the block succeeds.

    A replaced file keeps its mode and extended attributes, and its owner and group if the process may set them.

    Args:
        path: The file to create or replace. A symbolic link is followed.
        access_template: If `path` is new, it gets this file's owner and group, and no more readers than it has.
    """
    target = Path(path).resolve()
    temporary_path = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        if is_replacement := target.exists():
            temporary_path.touch(0o600, exist_ok=False)
            _copy_owner(target, temporary_path)
        elif access_template:
            _create_with_access_of(access_template, temporary_path)
        yield temporary_path
        with temporary_path.open("r+b") as file:
            os.fsync(file.fileno())
        if is_replacement and target.exists():
            shutil.copystat(target, temporary_path)
            os.utime(temporary_path)  # copystat also copied the modification time.
        temporary_path.replace(target)
    except OSError as error:
        if error.errno and error.filename in (None, temporary_path, str(temporary_path)):
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        raise
    finally:
        with contextlib.suppress(OSError):
            temporary_path.unlink()


def write_file_atomically(path: str | os.PathLike[str], data: bytes, overwrite: bool = True) -> None:
    """Write `data` to `path`, or change nothing. Without `overwrite`, an existing file raises FileExistsError."""
    if not overwrite and os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), os.fspath(path))
    if os.path.exists(path) and not os.path.isfile(path):
        Path(path).write_bytes(data)  # A pipe or a device must not be replaced; a directory raises.
        return
    with replace_file_atomically(path) as temporary_path:
        temporary_path.write_bytes(data)
        if not overwrite:
            Path(path).touch(exist_ok=False)  # Raises if another process has created the file since the check.


@contextlib.contextmanager
def acquire_file_lock(lock_path: Path, error_message: str) -> Iterator[None]:
    """Hold the lock file `lock_path` during the block, then delete it. The lock is released if the process dies.

    Raises:
        OSError: With `error_message`, if the lock is already held.
    """
    import locket

    lock_path.touch()
    with contextlib.ExitStack() as stack:
        try:
            status = lock_path.stat()
            stack.enter_context(locket.lock_file(lock_path, timeout=0))
            if not os.path.samestat(status, lock_path.stat()):  # The previous holder has deleted the locked file.
                raise locket.LockError
        except locket.LockError, FileNotFoundError:
            raise OSError(error_message) from None
        except OSError:
            pass  # Some network file systems do not support locks.
        try:
            yield
        finally:
            try:
                lock_path.unlink(missing_ok=True)  # While it is locked, so that no other holder's file is deleted.
            except PermissionError:  # Windows deletes only files that no process has open.
                stack.close()
                with contextlib.suppress(PermissionError):
                    lock_path.unlink(missing_ok=True)


def _copy_owner(source: Path, target: Path) -> None:
    """Copy the group and the owner, each if it is permitted."""
    status = source.stat()
    for owner_and_group in ((-1, status.st_gid), (status.st_uid, -1)):
        with contextlib.suppress(OSError, AttributeError):  # Windows has no chown.
            os.chown(target, *owner_and_group)


def _create_with_access_of(template: Path, path: Path) -> None:
    """Create an empty file that its owner can write, and that only the readers of `template` can read."""
    template_status = template.stat()
    path.touch(template_status.st_mode & 0o666 | 0o600, exist_ok=False)
    _copy_owner(template, path)
    status = path.stat()
    mode = stat.S_IMODE(status.st_mode)
    with contextlib.suppress(OSError, AttributeError):  # The template has no list, or the platform has none.
        os.setxattr(path, _ACCESS_CONTROL_LIST, os.getxattr(template, _ACCESS_CONTROL_LIST))
    if status.st_gid != template_status.st_gid:  # The members of another group get the permissions of others.
        mode = mode & ~0o070 | (mode & 0o007) << 3
    if mode != stat.S_IMODE(path.stat().st_mode):
        path.chmod(mode)
