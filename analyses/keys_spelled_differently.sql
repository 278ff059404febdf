{{ config(enabled=target.profile_name == 'sink_dedup') }}

select
    {{ sink_dedup.normalize_key('plate') }} as normalized_plate,
    count(distinct plate) as spellings
from {{ sink_dedup._raw('camera_readings') }}
group by normalized_plate
having count(distinct plate) > 1
