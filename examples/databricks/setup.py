# Databricks notebook source
schema = dbutils.widgets.get("schema")
spark.sql(f"USE {schema}")
spark.read.json("/landing/rides").createOrReplaceTempView("landed_rides")

# COMMAND ----------

# MAGIC %sql
# MAGIC CREATE TABLE IF NOT EXISTS rides (station STRING, minutes INT, started TIMESTAMP)
