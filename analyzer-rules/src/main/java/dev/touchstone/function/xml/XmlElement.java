package dev.touchstone.function.xml;

import dev.touchstone.type.value.Budget;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * An element of a document.
 *
 * @param content elements and strings, in order
 */
record XmlElement(String name, Map<String, String> attributes, List<Object> content) {
  private static final int MOST_DEPTH = 1000;

  /**
   * The root, or null if the text is malformed. No DTD is read, and so nothing outside the text.
   */
  static @Nullable XmlElement parse(String text) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    try {
      XMLStreamReader in = factory.createXMLStreamReader(new StringReader(text));
      while (!in.isStartElement()) {
        in.next();
      }
      return read(in, 0);
    } catch (XMLStreamException malformed) {
      return null;
    }
  }

  private static XmlElement read(XMLStreamReader in, int depth) throws XMLStreamException {
    if (depth > MOST_DEPTH) {
      throw Budget.exceeded(MOST_DEPTH, "nested elements");
    }
    Budget.cells(4);
    XmlElement element =
        new XmlElement(in.getLocalName(), new LinkedHashMap<>(), new ArrayList<>());
    for (int i = 0; i < in.getAttributeCount(); i++) {
      element.attributes.put(in.getAttributeLocalName(i), in.getAttributeValue(i));
    }
    StringBuilder text = new StringBuilder();
    do {
      in.next();
      if (in.isCharacters() || in.getEventType() == XMLStreamConstants.CDATA) {
        text.append(in.getText());
      } else if (in.isStartElement() || in.isEndElement()) {
        if (!text.isEmpty()) {
          element.content.add(text.toString());
        }
        text.setLength(0);
        if (in.isEndElement()) {
          return element;
        }
        element.content.add(read(in, depth + 1));
      }
    } while (true);
  }

  boolean hasElements() {
    return content.stream().anyMatch(XmlElement.class::isInstance);
  }

  /** The content as text, with the tags of inner elements. */
  String inner() {
    return content.stream()
        .map(part -> part instanceof XmlElement element ? element.outer() : part.toString())
        .collect(Collectors.joining());
  }

  private String outer() {
    StringBuilder tag = new StringBuilder("<" + name);
    attributes.forEach(
        (key, value) -> tag.append(' ').append(key).append("=\"").append(value).append('"'));
    return tag + ">" + inner() + "</" + name + ">";
  }

  /**
   * The attributes, the elements and the text between them, each under the name that it has as a
   * field.
   */
  List<Map.Entry<String, XmlElement>> fields(XmlOptions options) {
    List<Map.Entry<String, XmlElement>> fields = new ArrayList<>();
    options.attributesOf(this).forEach((key, value) -> fields.add(Map.entry(key, ofText(value))));
    for (Object part : content) {
      if (part instanceof XmlElement element) {
        fields.add(Map.entry(element.name, element));
      } else if (!part.toString().isBlank()) {
        fields.add(Map.entry(options.valueTag(), ofText(part.toString())));
      }
    }
    return fields;
  }

  private static XmlElement ofText(String text) {
    return new XmlElement("", Map.of(), List.of(text));
  }
}
