package dev.cento.example.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class DescribeTest {
  @Test
  void describesEachRowOnTheExecutors() {
    try (SparkSession spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.log.level", "WARN")
            .getOrCreate()) {
      Dataset<Row> rows =
          spark.sql(
              """
              SELECT * FROM VALUES
                (1, 'kettle', 24.5, array('red', 'grey')),
                (2, 'mug', 4, NULL),
                (3, 'lamp', NULL, NULL)
              AS shop(id, product, price, colours)
              """);
      // Partitioning makes Spark serialise the function, which it would not for local rows.
      Dataset<Row> described = Describe.withText(rows.repartition(2)).orderBy("id");
      assertEquals(
          Arrays.asList(
              "The kettle costs £24.50. It comes in red and grey.", "The mug costs £4.00.", null),
          described.select("text").as(Encoders.STRING()).collectAsList());
    }
  }
}
