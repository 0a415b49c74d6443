# For boxes whose node_exporter reads doodlebox.prom; see docs/operating.md.
groups:
  - name: doodlebox
    rules:
      - alert: DoodleboxSilent
        expr: max_over_time(doodlebox_healthy[7d]) unless doodlebox_healthy
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer. Check its power and its network."

      # The file outlives the watchdog. Its age would not do, since a box's clock may be wrong.
      - alert: DoodleboxWatchdogStopped
        expr: changes(node_textfile_mtime_seconds{file=~".*doodlebox.prom"}[5m]) == 0 and on (instance) doodlebox_healthy
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "The watchdog on {{ $labels.instance }} has stopped. See `fleet logs`."

      - alert: DoodleboxNotWorking
        expr: doodlebox_healthy == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has a fault. See `fleet status`."

      - alert: DoodleboxKeepsRestarting
        expr: increase(doodlebox_restarts_total[1h]) > 2.5
        labels: {severity: warning}
        annotations:
          summary: "The game on {{ $labels.instance }} keeps stopping. See `fleet logs`."

      - alert: DoodleboxDiskLow
        expr: doodlebox_disk_free_bytes < 500e6
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has under 500 MB free, which an update may need."

      - alert: DoodleboxHot
        expr: doodlebox_temperature_celsius > 80
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is over 80 °C. Clear its vents."

      - alert: DoodleboxUndervoltage
        expr: max_over_time(doodlebox_undervoltage[30m]) == 1
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is short of power. Use the official supply."
