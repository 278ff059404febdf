{{ config(enabled=target.profile_name == 'sink_dedup') }}

select
    camera_id,
    plate,
    {{ dbt.date_trunc('hour', 'seen_at') }} as rounded_time,
    count(distinct seen_at) as readings
from {{ ref('stg_camera_readings') }}
group by camera_id, plate, rounded_time
having count(distinct seen_at) > 1
