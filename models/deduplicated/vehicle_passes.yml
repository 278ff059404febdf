models:
  - name: vehicle_passes
    description: One row a pass of a vehicle by a camera. Readings within ten minutes of a kept one are the same pass.
    data_tests:
      - sink_dedup.matches_rebuild
      - sink_dedup.unique_rows:
          arguments: {columns: [camera_id, plate, seen_at]}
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
