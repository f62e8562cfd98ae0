package dev.cento.explain;

import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.program.Result;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Finds the proposed rules that would say a fact, by trying the rulebook with them approved. */
final class Proposals {
  private final SourceMap book;
  private final Set<Source> proposed;
  private final Map<Set<Source>, SourceMap> trials = new ConcurrentHashMap<>();

  Proposals(SourceMap book) {
    this.book = book;
    proposed = book.sources().stream().filter(Source::proposed).collect(Collectors.toSet());
  }

  /** In file order. A rule and a fragment that need each other are both given. */
  List<Explanation.Proposal> saying(String fact, Map<String, ?> record, OptionalLong seed) {
    if (proposed.isEmpty()) {
      return List.of();
    }
    SourceMap all = approving(proposed);
    RecordVerdicts verdicts = new RecordVerdicts(all, record, seed);
    Set<Source> able =
        all.program().phrases().stream()
            .filter(phrase -> phrase.weighted() && verdicts.canSay(phrase, all.fact(fact)))
            .map(phrase -> book.sources().get(all.sources().indexOf(all.source(phrase))))
            .filter(Source::proposed)
            .collect(Collectors.toSet());
    List<Source> inOrder = book.sources().stream().filter(able::contains).toList();
    List<Explanation.Proposal> found = new ArrayList<>();
    for (Source source : inOrder) {
      textSaying(fact, Set.of(source), record, seed)
          .ifPresent(text -> found.add(new Explanation.Proposal(source, text.text(), true)));
    }
    if (found.isEmpty() && able.size() > 1) {
      SourceMap trial = approving(able);
      textSaying(fact, able, record, seed).stream()
          .flatMap(
              text ->
                  RecordVerdicts.phrases(text.plan())
                      .map(used -> book.sources().get(trial.sources().indexOf(trial.source(used))))
                      .filter(able::contains)
                      .distinct()
                      .map(source -> new Explanation.Proposal(source, text.text(), false)))
          .forEach(found::add);
    }
    return found;
  }

  private Optional<Result> textSaying(
      String fact, Set<Source> approved, Map<String, ?> record, OptionalLong seed) {
    return new RecordVerdicts(approving(approved), record, seed)
        .winner()
        .filter(text -> !text.unsaid().contains(fact));
  }

  private SourceMap approving(Set<Source> approved) {
    return trials.computeIfAbsent(
        approved,
        unseen -> {
          Approver approver = new Approver(approved);
          Checked old = book.checked();
          return new SourceMap(new Checked(old.file(), approver.book(old.book()), new Positions()));
        });
  }

  private final class Approver extends Rewriter {
    private final Set<Source> approved;

    Approver(Set<Source> approved) {
      this.approved = approved;
    }

    @Override
    public Statement statement(Statement statement) {
      if (statement instanceof Rule rule) {
        return rule.withProposed(waits(rule));
      }
      Statement rewritten = super.statement(statement);
      return rewritten instanceof FragmentSet set ? set.withProposed(false) : rewritten;
    }

    @Override
    public FragmentSet.Fragment fragment(FragmentSet.Fragment fragment) {
      return fragment.withProposed(waits(fragment));
    }

    private boolean waits(Node rule) {
      return book.source(rule).proposed() && !approved.contains(book.source(rule));
    }
  }
}
