<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>wordtray</groupId>
    <artifactId>wordtray</artifactId>
    <version>${revision}</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>wordtray-service</artifactId>
  <description>What a player can do: deal, play, resume, rank, review and practise</description>

  <properties>
    <!-- Some tests spoil the database behind the store's back. -->
    <test.options>--enable-native-access=org.xerial.sqlitejdbc --add-reads=wordtray.service=java.sql</test.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>wordtray</groupId>
      <artifactId>wordtray-lexicon</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>wordtray</groupId>
      <artifactId>wordtray-store</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
