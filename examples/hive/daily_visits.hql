CREATE TEMPORARY FUNCTION browser_of AS 'com.example.BrowserOf';

INSERT OVERWRITE TABLE ${db}.visits PARTITION (day = '${day}')
SELECT c.name, browser_of(r.agent), count(*)
FROM ${db}.requests r
JOIN geo.countries c ON c.code = r.country_code
WHERE r.day = '${day}'
GROUP BY 1, 2;
