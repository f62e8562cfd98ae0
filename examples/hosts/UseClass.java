import com.acme.Cafes;
import java.util.List;
import java.util.Map;

/** Calls the class compiled from cafes.cento. It needs the JDK alone. */
public class UseClass {
  public static void main(String[] args) {
    Map<String, ?> record =
        Map.of("name", "Una", "kind", "tea room", "area", "Leith", "sells", List.of("tea", "buns"));

    System.out.println(new Cafes().apply(record));
  }
}
