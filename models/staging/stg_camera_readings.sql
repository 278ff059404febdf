select
    camera_id,
    {{ sink_dedup.normalize_key('plate') }} as plate,
    {{ sink_dedup._parse(sink_dedup.clean_text('speed_kmh'), 'integer') }} as speed_kmh,
    {{ sink_dedup._parse(sink_dedup.clean_text('seen_at'), 'instant') }} as seen_at,
    loaded_at,
    speed_kmh as raw_speed,
    seen_at as raw_seen_at
from {{ sink_dedup._raw('camera_readings') }}
