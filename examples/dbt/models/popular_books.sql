{{ config(materialized='table') }}

{% set least = 3 %}
select book_id, count(*) as loans
from {{ ref('loans') }}
group by book_id
having count(*) >= {{ least }} and max(day) > date '2024-01-01'
