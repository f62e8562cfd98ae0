package dev.cento.example.spark;

import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.udf;

import java.util.HashMap;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;

/** Applies the class generated from listings.cento to a DataFrame. */
public final class Describe implements UDF1<Row, String> {
  private static final long serialVersionUID = 1L;

  /** Serializable and thread-safe, so Spark can ship it to its executors as it is. */
  private final Listings generator = new Listings();

  /** The rows with a column {@code text}, which is null where the rulebook has none. */
  public static Dataset<Row> withText(Dataset<Row> rows) {
    return rows.withColumn("text", udf(new Describe(), DataTypes.StringType).apply(struct("*")));
  }

  @Override
  public String call(Row row) {
    Map<String, Object> record = new HashMap<>();
    StructField[] fields = row.schema().fields();
    for (int i = 0; i < fields.length; i++) {
      if (!row.isNullAt(i)) {
        boolean isList = fields[i].dataType() instanceof ArrayType;
        record.put(fields[i].name(), isList ? row.getList(i) : row.get(i));
      }
    }
    try {
      return generator.apply(record);
    } catch (IllegalArgumentException noText) {
      // One bad row should not fail the whole job.
      return null;
    }
  }
}
