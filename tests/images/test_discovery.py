import os

from cascade.images.discovery import walk_directory


def create_files(directory, *names):
    for name in names:
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).touch()
    return [str(directory / name) for name in names]


def test_walk_directory_skips_system_files_and_reports_videos(tmp_path):
    image_paths = create_files(tmp_path, ".hidden/a.jpg", "_a.jpg", "b/a.jpg")
    videos = create_files(tmp_path, "b/clip.MOV", "c.mts")
    create_files(
        tmp_path, "._a.jpg", "b/._clip.MOV", "__MACOSX/a.jpg", ".Trashes/501/a.jpg", "b/@eaDir/a.jpg/THUMB.jpg"
    )
    create_files(tmp_path, "$Recycle.Bin/a.jpg", ".Trash-1000/files/a.jpg", "notes.txt")
    skipped = []
    assert list(walk_directory(str(tmp_path), on_video=skipped.append)) == image_paths
    assert skipped == videos


def test_walk_directory_enters_system_directory_given_explicitly(tmp_path):
    image_paths = create_files(tmp_path, ".Trashes/a.jpg")
    assert list(walk_directory(str(tmp_path / ".Trashes"))) == image_paths


def test_walk_directory_finds_subdirectories_without_inode_numbers(tmp_path, monkeypatch):
    image_paths = create_files(tmp_path, "a/1.jpg", "b/c/2.jpg")
    (tmp_path / "b" / "up").symlink_to(tmp_path)
    stat = os.stat
    monkeypatch.setattr(
        os, "stat", lambda *arguments, **keywords: os.stat_result((stat(*arguments, **keywords).st_mode, *[0] * 9))
    )
    assert list(walk_directory(str(tmp_path))) == image_paths
