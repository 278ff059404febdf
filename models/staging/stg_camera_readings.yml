models:
  - name: stg_camera_readings
    description: One row a camera reading, typed.
    columns:
      - name: camera_id
        description: '{{ doc("sink_dedup_camera_id") }}'
      - name: plate
        description: '{{ doc("sink_dedup_plate") }}'
      - name: speed_kmh
        description: '{{ doc("sink_dedup_speed_kmh") }}'
      - name: seen_at
        description: '{{ doc("sink_dedup_seen_at") }}'
      - name: loaded_at
        description: '{{ doc("sink_dedup_loaded_at") }}'
      - name: raw_speed
        description: '{{ doc("sink_dedup_raw_speed") }}'
      - name: raw_seen_at
        description: '{{ doc("sink_dedup_raw_seen_at") }}'
