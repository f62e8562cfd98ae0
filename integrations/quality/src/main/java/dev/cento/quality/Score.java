package dev.cento.quality;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;

/** The verdict of the scorer in ../shared, which knows nothing of Cento. */
record Score(int records, double bleu, double faithful, int empty) {
  static Score of(Task task, Path texts) throws IOException, InterruptedException {
    Process scorer =
        new ProcessBuilder(
                "python3",
                Workspace.SHARED.resolve("tools/score.py").toString(),
                task.scored().toString(),
                texts.toString(),
                "--split",
                task.split())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    JsonNode score = Row.JSON.readTree(scorer.getInputStream().readAllBytes());
    if (scorer.waitFor() != 0) {
      throw new IOException("the scorer refused " + texts);
    }
    return new Score(
        score.get("records").asInt(),
        score.get("bleu").asDouble(),
        score.get("faithful").asDouble(),
        score.get("empty").asInt());
  }
}
