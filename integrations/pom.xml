<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.cento</groupId>
  <artifactId>cento-integrations</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>Builds the integrations. Install Cento itself first.</description>

  <modules>
    <module>maven-plugin</module>
  </modules>

  <profiles>
    <!-- Opt-in, since Spark is a large download. -->
    <profile>
      <id>spark</id>
      <modules>
        <module>spark</module>
      </modules>
    </profile>
  </profiles>
</project>
