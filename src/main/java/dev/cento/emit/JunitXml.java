package dev.cento.emit;

import java.io.StringWriter;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Prints the outcomes of a rulebook's tests in the XML that CI servers read. */
public final class JunitXml {
  private JunitXml() {}

  public static String print(String suite, List<TestRunner.Outcome> outcomes) {
    StringWriter out = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeCharacters("\n");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", legal(suite));
      xml.writeAttribute("tests", String.valueOf(outcomes.size()));
      xml.writeAttribute(
          "failures", String.valueOf(outcomes.stream().filter(o -> !o.passed()).count()));
      xml.writeAttribute("errors", "0");
      for (TestRunner.Outcome outcome : outcomes) {
        xml.writeCharacters("\n  ");
        print(suite, outcome, xml);
      }
      xml.writeCharacters("\n");
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("cannot print XML", e);
    }
    return out + "\n";
  }

  private static void print(String suite, TestRunner.Outcome outcome, XMLStreamWriter xml)
      throws XMLStreamException {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", legal(suite + "." + outcome.engine()));
    xml.writeAttribute("name", legal(outcome.test().name()));
    xml.writeAttribute("file", legal(outcome.position().file()));
    xml.writeAttribute("line", String.valueOf(outcome.position().line()));
    if (!outcome.passed()) {
      xml.writeStartElement("failure");
      xml.writeAttribute("message", legal(outcome.failures().get(0)));
      xml.writeCharacters(legal(outcome.position() + ": " + String.join("\n", outcome.failures())));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  /** XML 1.0 cannot hold most control characters, even as references. */
  private static String legal(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]", "\uFFFD");
  }
}
