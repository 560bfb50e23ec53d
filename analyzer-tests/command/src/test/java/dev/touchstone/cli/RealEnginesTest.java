package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.engine.spark.Maven;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Request;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Short runs of conform on Comet, and on a Spark Connect server that the test starts on loopback.
 */
@Tag("spark")
@Tag("engines")
class RealEnginesTest {
  private static final Duration PATIENCE = Duration.ofMinutes(5);
  @TempDir Path folder;

  @Test
  void cometPanicsInArraysOverlap() {
    Invocation run = conform("comet", "arrays_overlap,array_contains,binary,ansi");

    assertThat(run.status()).as(run.err()).isEqualTo(1);
    assertThat(run.out())
        .contains("crash: arrays_overlap(", "each finding confirmed on spark:4.1.2")
        .doesNotContain(": array_contains(");
  }

  private Invocation conform(String engine, String only) {
    return Invocation.of(
        "conform",
        "--engine",
        engine,
        "--only",
        only,
        "--jobs",
        "1",
        "--timeout",
        "120",
        "--out",
        folder.resolve("out").toString());
  }

  @Test
  void aConnectServerAgreesAndKeepsWhatItHad() throws Exception {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    String name = "connect:sc://127.0.0.1:" + port;
    assertThat(conform(name, "abs").err()).contains("Cannot reach a Spark Connect server");
    Process server = startServer(port);
    try {
      Invocation run = conform(name, "abs,max,tinyint");
      Invocation outside =
          Invocation.of(
              "diff",
              "--engine",
              name,
              "--timeout",
              "120",
              "-e",
              "CREATE TABLE default.t(a INT); USE default; CREATE DATABASE d; SELECT array('a'); SELECT 1 / 0; SELECT nope");

      assertThat(run.status()).as(run.out() + run.err()).isZero();
      assertThat(run.out()).contains("as Spark 4.1", "2 were compared by value");
      assertThat(outside.out())
          .contains("3 agree", "Skipped 3: engine: a statement that might reach outside");
      try (Engine catalog = Engines.inspector(name, PATIENCE)) {
        assertThat(AnswerText.of(catalog.answer(new Request("", "SHOW DATABASES", true, false))))
            .endsWith("not null\nrow: default");
        assertThat(AnswerText.of(catalog.answer(new Request("", "SHOW TABLES", true, false))))
            .doesNotContain("row:");
        assertThat(catalog.answer(Request.of("", "DROP TABLE t")))
            .isInstanceOf(Answer.Unsupported.class);
      }
    } finally {
      server.destroyForcibly().waitFor();
    }
  }

  private Process startServer(int port) throws IOException, InterruptedException {
    List<Path> jars = new ArrayList<>(Maven.jarsOf("org.apache.spark:spark-sql_2.13:4.1.2"));
    jars.addAll(Maven.jarsOf("org.apache.spark:spark-connect_2.13:4.1.2"));
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx2g",
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + folder));
    Stream.of("java.lang", "java.nio", "sun.nio.ch", "sun.util.calendar")
        .forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    Stream.of(
            "master=local[1]",
            "ui.enabled=false",
            "driver.host=127.0.0.1",
            "driver.bindAddress=127.0.0.1",
            "sql.shuffle.partitions=1",
            "connect.grpc.binding.address=127.0.0.1",
            "connect.grpc.binding.port=" + port)
        .forEach(setting -> command.add("-Dspark." + setting));
    command.add("org.apache.spark.sql.connect.service.SparkConnectServer");
    Path log = folder.resolve("server.log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    builder
        .environment()
        .put(
            "CLASSPATH",
            jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    Process server = builder.start();
    for (Instant end = Instant.now().plus(PATIENCE);
        !Files.readString(log).contains("Spark Connect server started"); ) {
      if (server.waitFor(1, TimeUnit.SECONDS) || Instant.now().isAfter(end)) {
        server.destroyForcibly();
        throw new IOException("The server did not start:\n" + Files.readString(log));
      }
    }
    return server;
  }
}
