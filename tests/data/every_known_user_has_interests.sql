-- One row per horizon whose lists miss a known user, or hold a share or probability outside 0 to 1.
-- Nobody has a list when every viewed label is withheld.
with expected as (
    select count(*) as users from {{ ref('int_known_users') }}
    where exists (select 1 from {{ ref('int_label_features') }})
),

lists as (
    select
        horizon,
        count(case when rank = 1 then 1 end) as users,
        bool_and(coalesce(share between 0 and 1 and probability between 0 and 1, false)) as is_in_range
    from {{ ref('user_interests') }}
    group by horizon
)

select horizons.horizon
from {{ ref('int_horizons') }} as horizons
cross join expected
left join lists on horizons.horizon = lists.horizon
where coalesce(lists.users, 0) != expected.users or not lists.is_in_range
