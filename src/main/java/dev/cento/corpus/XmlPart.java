package dev.cento.corpus;

import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Steps through one XML part of a workbook. Names are compared without their namespaces, which are
 * all that the strict and the transitional form of xlsx differ in here.
 */
final class XmlPart {
  /** How xlsx writes a character that XML cannot hold, such as a carriage return. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final XMLStreamReader xml;

  XmlPart(InputStream in) throws XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    xml = factory.createXMLStreamReader(in);
  }

  /** Goes to the next element that starts before {@code parent} ends, if there is one. */
  boolean nextIn(String parent) throws XMLStreamException {
    while (xml.hasNext()) {
      int event = xml.next();
      if (event == XMLStreamConstants.START_ELEMENT) {
        return true;
      } else if (event == XMLStreamConstants.END_ELEMENT && is(parent)) {
        return false;
      }
    }
    return false;
  }

  /** Goes to the next element of this name that starts before {@code parent} ends. */
  boolean find(String name, String parent) throws XMLStreamException {
    while (nextIn(parent)) {
      if (is(name)) {
        return true;
      }
    }
    return false;
  }

  boolean is(String name) {
    return xml.getLocalName().equals(name);
  }

  /** Empty if the element lacks it. */
  String attribute(String name) {
    String value = xml.getAttributeValue(null, name);
    return value == null ? "" : value;
  }

  String text() throws XMLStreamException {
    String text = xml.getElementText();
    return !text.contains("_x")
        ? text
        : ESCAPE
            .matcher(text)
            .replaceAll(
                code ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(code.group(1), 16))));
  }

  /** The runs of a string with formatting, without the pronunciations that Japanese ones have. */
  String richText() throws XMLStreamException {
    String element = xml.getLocalName();
    StringBuilder text = new StringBuilder();
    while (nextIn(element)) {
      if (is("t")) {
        text.append(text());
      } else if (is("rPh")) {
        find("", "rPh");
      }
    }
    return text.toString();
  }
}
