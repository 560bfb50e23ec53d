package dev.touchstone.function.misc;

import static dev.touchstone.version.SparkVersion.V4_0;

import dev.touchstone.function.Family;
import dev.touchstone.function.Parameter;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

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
        .prints("{name}({*}, {ansi})");
    scalar("try_parse_url")
        .returns(STRING)
        .reportedAs("parse_url")
        .since(V4_0)
        .printsAsWritten()
        .replaceable()
        .takes(text, text, text.optional())
        .nullable();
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
        .prints("{name}({0}, true)");
    scalar("try_url_decode")
        .returns(STRING)
        .reportedAs("url_decode")
        .since(V4_0)
        .replaceable()
        .takes(STRING)
        .nullable()
        .printsAsWritten();
  }
}
