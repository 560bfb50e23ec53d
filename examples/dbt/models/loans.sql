select book_id, lent_on as day
from {{ source('desk', 'loans') }}
