import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cascade.base import threads as workers


def test_run_in_threads_returns_result_of_task_queued_by_failed_submit(monkeypatch):
    class FullPool(ThreadPoolExecutor):
        def submit(self, *job):
            super().submit(*job)
            raise RuntimeError("can't start new thread")

    both_working = threading.Barrier(2, timeout=10)
    with FullPool(1) as pool:
        monkeypatch.setattr(workers, "_get_executor", lambda: pool)
        assert sorted(workers.run_in_threads(both_working.wait, 2)) == [0, 1]


@pytest.mark.parametrize(
    ("groups", "files", "threads"),
    [
        ("0::/", {"cpu.max": "150000 100000"}, 2),
        ("0::/", {"cpu.max": "max 100000"}, 64),
        ("0::/pod/box", {"pod/cpu.max": "300000 100000", "pod/box/cpu.max": "max 100000"}, 3),
        (
            "3:cpuset:/\n2:cpu,cpuacct:/docker/1f",
            {"cpu/cpu.cfs_quota_us": "50000", "cpu/cpu.cfs_period_us": "100000"},
            1,
        ),
        ("1:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
        ("", {}, 64),
    ],
)
def test_default_threads_respect_a_containers_read_cpu_quota(tmp_path, monkeypatch, groups, files, threads):
    for name, text in (
        {f"sys/fs/cgroup/{name}": text for name, text in files.items()} | {"proc/self/cgroup": groups}
    ).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    quota = workers._read_cpu_quota(str(tmp_path))
    monkeypatch.setattr(workers, "_read_cpu_quota", lambda: quota)
    monkeypatch.setattr("os.process_cpu_count", lambda: 64)
    assert workers.get_default_thread_count() == threads
