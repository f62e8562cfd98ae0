package dev.cento.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code cento} command without its subcommands, and what they inherit from it. */
@Command(
    name = "cento",
    description = "Learns readable data-to-text rules from examples, and compiles them.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    usageHelpWidth = 100)
class RootCommand {}
