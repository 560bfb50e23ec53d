package dev.touchstone.explain;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.touchstone.resource.OutputFile;
import dev.touchstone.resource.Resources;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One HTML page that needs nothing else. The user's text reaches it only as JSON data. */
public final class Page {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

  private static final Pattern BEGINNING =
      Pattern.compile("(?s)<!DOCTYPE html>.*<title>Touchstone explain</title>");

  private Page() {}

  /** Where a page may be written. */
  public static OutputFile fileAt(Path path) {
    return new OutputFile(path, "a page of explain", BEGINNING);
  }

  public static String of(List<Explanation> explanations) throws IOException {
    String style = Resources.text(Page.class, "page.css");
    String script = Resources.text(Page.class, "page.js");
    String policy = "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script);
    Map<String, String> slots =
        Map.of("policy", policy, "style", style, "script", script, "data", data(explanations));
    return SLOT.matcher(Resources.text(Page.class, "page.html"))
        .replaceAll(slot -> Matcher.quoteReplacement(slots.get(slot.group(1))));
  }

  private static String data(List<Explanation> explanations) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.setHighestNonEscapedChar('~');
      new PageData(json).write(explanations);
    }
    // In JSON a < stands only inside strings, and without one nothing can end the element.
    return text.toString().replace("<", "\\u003c");
  }

  private static String hash(String text) {
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256.", e);
    }
  }
}
