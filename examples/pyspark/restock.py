from pyspark.sql import SparkSession

spark = SparkSession.builder.getOrCreate()


def restock(deliveries, least):
    deliveries.createOrReplaceTempView("deliveries")
    spark.sql(f"""
        MERGE INTO lake.shop.stock s
        USING deliveries d ON s.item = d.item
        WHEN MATCHED AND s.amount < {least} THEN UPDATE SET amount = s.amount + d.amount
    """)
