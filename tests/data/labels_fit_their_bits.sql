-- One row if there are more labels than the 26 bits that a ranked list gives them.
select count(*) as labels
from {{ ref('int_labels') }}
having count(*) >= 67108864
