package dev.touchstone.conform.report;

import dev.touchstone.conform.result.Check;
import dev.touchstone.conform.result.Discovery;
import dev.touchstone.conform.result.Status;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The results as JUnit XML, with one test for each function or feature. */
final class JunitXml {
  private static final String SUITE = "touchstone conform";

  /** What XML 1.0 cannot hold, even escaped. */
  private static final Pattern FORBIDDEN =
      Pattern.compile("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\ufffe\\uffff\\p{Cs}]");

  private JunitXml() {}

  static String of(Assessment assessment) throws IOException {
    Map<String, List<Check>> subjects =
        assessment.results().checks().stream()
            .collect(Collectors.groupingBy(Check::subject, TreeMap::new, Collectors.toList()));
    Map<String, List<Discovery>> failures =
        assessment.failures().stream().collect(Collectors.groupingBy(Discovery::subject));
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", SUITE);
      xml.writeAttribute("tests", String.valueOf(subjects.size()));
      xml.writeAttribute(
          "failures",
          String.valueOf(subjects.keySet().stream().filter(failures::containsKey).count()));
      xml.writeAttribute(
          "skipped",
          String.valueOf(
              subjects.values().stream()
                  .filter(
                      checks -> !failures.containsKey(checks.get(0).subject()) && isSkipped(checks))
                  .count()));
      for (List<Check> checks : subjects.values()) {
        test(xml, checks, failures.getOrDefault(checks.get(0).subject(), List.of()));
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
    return text + "\n";
  }

  private static Check worst(List<Check> checks) {
    return Collections.max(checks, Comparator.comparing(Check::status));
  }

  /** So is one whose differences are all known, or in the baseline. */
  private static boolean isSkipped(List<Check> checks) {
    return worst(checks).status() != Status.AGREES;
  }

  private static void test(XMLStreamWriter xml, List<Check> checks, List<Discovery> failures)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", "conform." + checks.get(0).family());
    xml.writeAttribute("name", checks.get(0).subject());
    if (!failures.isEmpty()) {
      xml.writeStartElement("failure");
      xml.writeAttribute("message", legal(failures.get(0).cause()));
      xml.writeCharacters(
          legal(failures.stream().map(Discovery::script).collect(Collectors.joining("\n"))));
      xml.writeEndElement();
    } else if (isSkipped(checks)) {
      xml.writeEmptyElement("skipped");
      xml.writeAttribute("message", legal(worst(checks).status() + ": " + worst(checks).detail()));
    }
    xml.writeEndElement();
  }

  private static String legal(String text) {
    return FORBIDDEN.matcher(text).replaceAll("\ufffd");
  }
}
