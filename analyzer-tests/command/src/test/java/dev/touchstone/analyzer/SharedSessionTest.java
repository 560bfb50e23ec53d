package dev.touchstone.analyzer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.generate.ScriptGenerator;
import dev.touchstone.generate.model.Profile;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class SharedSessionTest {
  private static final int THREADS = 8;

  @Test
  void eightThreadsGiveTheSameAnswersAsOne() throws Exception {
    ScriptGenerator generator = new ScriptGenerator(8, Profile.SPARK);
    Session session = withSetUp(generator.catalog(0).setUp());
    List<String> queries = generator.queries(0).stream().map(GeneratedQuery::sql).toList();
    Callable<List<String>> answerAll =
        () -> queries.stream().map(sql -> session.analyze(sql).toString()).toList();

    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    List<Future<List<String>>> together =
        pool.invokeAll(Collections.nCopies(4 * THREADS, answerAll));
    pool.shutdown();

    List<String> alone = answerAll.call();
    assertThat(alone).filteredOn(answer -> answer.contains("+- ")).hasSizeGreaterThan(80);
    for (Future<List<String>> answers : together) {
      assertThat(answers.get()).isEqualTo(alone);
    }
  }

  private static Session withSetUp(List<String> commands) {
    Session session = Session.empty();
    for (String command : commands) {
      session = session.apply(command);
    }
    return session;
  }
}
