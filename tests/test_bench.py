import subprocess
import sys

import pytest

from support.reference import shared
from support.warehouse import PROJECT


@pytest.mark.slow
def test_the_benchmark_finds_the_peers_results_on_a_new_synthetic_log():
    shared("bench/make_log.py")
    command = [sys.executable, "-m", "bench", "--only", "papers", "--views", "200000", "--operators"]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "ratio" in done.stdout
    assert "same results" in done.stdout
    assert "grouping" in done.stdout


@pytest.mark.slow
def test_the_forecast_of_a_log_of_ones_own_is_timed_alone():
    command = [sys.executable, "-m", "bench", "--only", "forecast", "--data-dir", shared("data/foursquare_nyc")]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "interests and audiences" in done.stdout
    assert "ratio" not in done.stdout
