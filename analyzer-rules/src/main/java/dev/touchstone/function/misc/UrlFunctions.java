package dev.touchstone.function.misc;

import static dev.touchstone.error.Condition.CANNOT_DECODE_URL;
import static dev.touchstone.error.Condition.INVALID_URL;
import static dev.touchstone.version.SparkVersion.V4_0;

import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Regexes;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The functions on URLs. */
public final class UrlFunctions extends Family {
  @Override
  protected void declare() {
    Parameter text = STRING.uncast();
    scalar("parse_url")
        .returns(STRING)
        .replaceable()
        .takes(text, text, text.optional())
        .nullable()
        .prints("{name}({*}, {ansi})")
        .evaluates(v -> part(v, v.settings().ansi()));
    scalar("try_parse_url")
        .returns(STRING)
        .reportedAs("parse_url")
        .since(V4_0)
        .printsAsWritten()
        .replaceable()
        .takes(text, text, text.optional())
        .nullable()
        .evaluates(v -> part(v, false));
    scalar("url_encode")
        .returns(STRING)
        .replaceable()
        .takes(STRING)
        .nullable()
        .evaluates(v -> URLEncoder.encode(v.string(0), StandardCharsets.UTF_8));
    scalar("url_decode")
        .returns(STRING)
        .replaceable()
        .takes(STRING)
        .nullable()
        .prints("{name}({0}, true)")
        .evaluates(UrlFunctions::decode);
    scalar("try_url_decode")
        .returns(STRING)
        .reportedAs("url_decode")
        .since(V4_0)
        .replaceable()
        .takes(STRING)
        .nullable()
        .printsAsWritten()
        .evaluates(v -> v.attempt(UrlFunctions::decode));
  }

  private static Object decode(Arguments arguments) {
    try {
      return URLDecoder.decode(arguments.string(0), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      throw arguments.error(CANNOT_DECODE_URL, arguments.string(0));
    }
  }

  private static @Nullable Object part(Arguments arguments, boolean fails) {
    boolean hasKey = arguments.count() > 2;
    if (hasKey && !arguments.string(1).equals("QUERY")) {
      return null;
    }
    URI url;
    try {
      url = new URI(arguments.string(0));
    } catch (URISyntaxException e) {
      if (fails) {
        throw arguments.error(INVALID_URL, arguments.string(0));
      }
      return null;
    }
    String query = url.getRawQuery();
    return switch (arguments.string(1)) {
      case "PROTOCOL" -> url.getScheme();
      case "AUTHORITY" -> url.getRawAuthority();
      case "USERINFO" -> url.getRawUserInfo();
      case "HOST" -> url.getHost();
      case "PATH" -> url.getRawPath();
      case "FILE" -> query == null ? url.getRawPath() : url.getRawPath() + "?" + query;
      case "QUERY" -> hasKey && query != null ? parameter(arguments, query) : query;
      case "REF" -> url.getRawFragment();
      default -> null;
    };
  }

  /** Spark reads the key as a regular expression. */
  private static @Nullable Object parameter(Arguments arguments, String query) {
    try {
      Matcher pair = Regexes.matcher("(&|^)" + arguments.string(2) + "=([^&]*)", 0, query);
      return pair.find() ? pair.group(2) : null;
    } catch (PatternSyntaxException e) {
      throw arguments.crash(e.getDescription());
    }
  }
}
