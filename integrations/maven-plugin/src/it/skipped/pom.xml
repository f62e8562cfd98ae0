<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.acme</groupId>
  <artifactId>skipped</artifactId>
  <version>1.0</version>
  <description>Has a broken rulebook, and so builds only with -Dcento.skip.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.cento</groupId>
        <artifactId>cento-maven-plugin</artifactId>
        <version>0.1.0</version>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
