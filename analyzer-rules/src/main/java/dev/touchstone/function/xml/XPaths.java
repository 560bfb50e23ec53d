package dev.touchstone.function.xml;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.DataType;
import dev.touchstone.type.value.Budget;
import java.io.IOException;
import java.io.StringReader;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpression;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Computes the XPath functions with the JDK, as Spark does. A document reaches nothing outside its
 * text.
 */
final class XPaths {
  private static final Pattern AXIS = Pattern.compile("//|::|\\[");
  private static final int MOST_ENTITY_CHARACTERS = 1 << 16;

  private XPaths() {}

  static @Nullable Object evaluate(Arguments v) {
    if (v.string(0).isEmpty() || v.string(1).isEmpty()) {
      return null;
    }
    try {
      XPathExpression path = XPathFactory.newDefaultInstance().newXPath().compile(v.string(1));
      Document document = parse(v.string(0));
      // The JDK's evaluation cannot be stopped, so its worst case is paid first: each axis may
      // visit every node.
      double nodes = document.getElementsByTagName("*").getLength();
      Budget.steps(
          (long)
              (v.string(0).length()
                  * Math.pow(
                      nodes, Math.max(0, AXIS.matcher(v.string(1)).results().count() - 1.0))));
      return value(path, document, v.call().dataType());
    } catch (XPathExpressionException
        | SAXException
        | IOException
        | ParserConfigurationException e) {
      throw v.unsupported("of malformed XML or XPath, on which Spark fails");
    }
  }

  private static Document parse(String text)
      throws ParserConfigurationException, SAXException, IOException {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
    factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
    factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
    factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
    factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    factory.setAttribute("jdk.xml.totalEntitySizeLimit", String.valueOf(MOST_ENTITY_CHARACTERS));
    DocumentBuilder builder = factory.newDocumentBuilder();
    builder.setErrorHandler(new DefaultHandler());
    Budget.cells(text.length());
    return builder.parse(new InputSource(new StringReader(text)));
  }

  private static Object value(XPathExpression path, Document document, DataType type)
      throws XPathExpressionException {
    if (type.isNumeric()) {
      return Numbers.convert((Double) path.evaluate(document, XPathConstants.NUMBER), type, true);
    }
    if (!type.isComplex()) {
      return path.evaluate(
          document, type.isBoolean() ? XPathConstants.BOOLEAN : XPathConstants.STRING);
    }
    NodeList nodes = (NodeList) path.evaluate(document, XPathConstants.NODESET);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> nodes.item(i).getNodeValue())
        .toList();
  }
}
