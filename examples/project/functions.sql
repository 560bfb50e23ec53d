-- A check reads the signature of a function, and not its body.
CREATE FUNCTION mask_email(address STRING) RETURNS STRING RETURN regexp_replace(address, '.+@', '*@');
CREATE FUNCTION to_euros(amount DECIMAL(12, 2), rate DOUBLE DEFAULT 1) RETURNS DECIMAL(12, 2)
  RETURN amount * rate;
