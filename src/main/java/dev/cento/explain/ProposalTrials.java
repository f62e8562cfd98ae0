package dev.cento.explain;

import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.program.Phrase;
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
import java.util.stream.Stream;

/** Finds the proposed rules that would say a fact, by trying the rulebook with them approved. */
final class ProposalTrials {
  private final SourceMap book;
  private final Set<Source> proposed;
  private final Map<Set<Source>, SourceMap> trials = new ConcurrentHashMap<>();

  ProposalTrials(SourceMap book) {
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
    List<Source> able =
        proposedAmong(
            all,
            all.program().phrases().stream()
                .filter(phrase -> phrase.weighted() && verdicts.canSay(phrase, all.fact(fact))));
    List<Explanation.Proposal> found = new ArrayList<>();
    able.forEach(source -> found.addAll(trial(fact, List.of(source), record, seed)));
    return found.isEmpty() && able.size() > 1 ? trial(fact, able, record, seed) : found;
  }

  /** Those of some proposals that say the fact once they are all approved. */
  private List<Explanation.Proposal> trial(
      String fact, List<Source> approved, Map<String, ?> record, OptionalLong seed) {
    SourceMap trial = approving(Set.copyOf(approved));
    RecordVerdicts verdicts = new RecordVerdicts(trial, record, seed);
    Optional<Result> text = verdicts.winner().filter(best -> !best.unsaid().contains(fact));
    List<String> provisos =
        new ArrayList<>(
            approved.size() > 1 ? List.of("with the fact's other proposals") : List.of());
    if (text.isEmpty()
        && !verdicts.texts().holds(trial.program().facts().get(trial.fact(fact)).required())) {
      provisos.add("if `" + fact + "` were not `optional`");
      text =
          verdicts
              .texts()
              .using(phrase -> approved.contains(original(trial, phrase)))
              .filter(best -> !best.unsaid().contains(fact));
    }
    return text.stream()
        .flatMap(
            best ->
                proposedAmong(trial, RecordVerdicts.phrases(best.plan())).stream()
                    .map(
                        source ->
                            new Explanation.Proposal(
                                source, best.text(), String.join(", ", provisos))))
        .toList();
  }

  private List<Source> proposedAmong(SourceMap trial, Stream<Phrase> phrases) {
    Set<Source> own = phrases.map(phrase -> original(trial, phrase)).collect(Collectors.toSet());
    return book.sources().stream().filter(Source::proposed).filter(own::contains).toList();
  }

  /** Approving moves no rule, so a trial's sources are in the same order as the book's. */
  private Source original(SourceMap trial, Phrase phrase) {
    return book.sources().get(trial.sources().indexOf(trial.source(phrase)));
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
