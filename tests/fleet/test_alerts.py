"""The shipped alert rules, run by promtool on the metrics that a watchdog really writes."""

import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from doodlebox.watchdog.machine import Machine
from doodlebox.watchdog.status import machine_status, prometheus_text

RULES = Path(__file__).parents[2] / "firmware_cfg/prometheus/alerts.yaml"
WELL = {"healthy": True, "temperature_c": 50, "undervoltage": "no", "disk_free_mb": 9000}
MTIME = 'node_textfile_mtime_seconds{instance="foyer",file="doodlebox.prom"}'


def case(home, alert, series=None, minutes=40, **status):
    found = machine_status(home, Machine()).model_copy(update=WELL | {"restarts": 0} | status)
    samples = [line.split() for line in prometheus_text(found, {}).splitlines() if line[0] != "#"]
    inputs = {f'{name}{{instance="foyer"}}': f"{v}+0x{minutes} stale" for name, v in samples}
    inputs |= {MTIME: f"0+60x{minutes} stale"} | (series or {})
    firing = [{"labels": f'{{alertname="Doodlebox{alert}"}}', "value": 1}] if alert else []
    query = 'count by (alertname) (ALERTS{alertstate="firing"})'
    return {
        "interval": "1m",
        "input_series": [{"series": name, "values": values} for name, values in inputs.items()],
        "promql_expr_test": [{"expr": query, "eval_time": "30m", "exp_samples": firing}],
    }


@pytest.mark.skipif(not shutil.which("promtool"), reason="needs promtool")
def test_each_trouble_fires_its_own_alert_and_a_well_box_none(home, tmp_path):
    cases = [
        case(home, None),
        case(home, "Silent", minutes=10),
        case(home, "WatchdogStopped", {MTIME: "0+0x40"}),
        case(home, "NotWorking", healthy=False),
        case(home, "KeepsRestarting", {'doodlebox_restarts_total{instance="foyer"}': "0+1x40"}),
        case(home, "DiskLow", disk_free_mb=100),
        case(home, "Hot", temperature_c=85),
        case(home, "Undervoltage", undervoltage="now"),
    ]
    (file := tmp_path / "t.yaml").write_text(
        yaml.dump({"rule_files": [str(RULES)], "tests": cases})
    )
    subprocess.run(["promtool", "check", "rules", RULES], check=True)
    subprocess.run(["promtool", "test", "rules", file], check=True)
