-- One row per horizon that the context study scores. The forecast takes them all.
select * from {{ ref('int_horizons') }}
where length_micros <= {{ micros(hours=setting('max_study_hours')) if setting('max_study_hours') else 'length_micros' }}
