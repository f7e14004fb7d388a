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

  <artifactId>wordtray-app</artifactId>
  <description>The window</description>

  <dependencies>
    <dependency>
      <groupId>wordtray</groupId>
      <artifactId>wordtray-frontend</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>wordtray</groupId>
      <artifactId>wordtray-print</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-controls</artifactId>
      <version>${javafx.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-fxml</artifactId>
      <version>${javafx.version}</version>
    </dependency>
    <dependency>
      <groupId>org.controlsfx</groupId>
      <artifactId>controlsfx</artifactId>
      <version>11.2.4</version>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-javafx</artifactId>
      <version>${ikonli.version}</version>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-feather-pack</artifactId>
      <version>${ikonli.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.mkpaz</groupId>
      <artifactId>atlantafx-base</artifactId>
      <version>2.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <version>4.0.18</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <!-- On the module path, OSGi classes make Ikonli look for a framework that is not there. -->
          <groupId>org.osgi</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <properties>
    <!-- The headless platform copies each frame slowly, so the tests ask for few. The longest class comes late in the alphabet, and goes first. -->
    <forkCount>2</forkCount>
    <surefire.runOrder>reversealphabetical</surefire.runOrder>
    <test.options>
      -Dtestfx.robot.write_sleep=1 -Djavafx.animation.pulse=6
      -Dglass.platform=Headless -Dtestfx.robot=glass -Dprism.order=sw -XX:-OmitStackTraceInFastThrow
      -Djavafx.cachedir=target/javafx-cache-${surefire.forkNumber}
      --enable-native-access=javafx.graphics,org.xerial.sqlitejdbc
      --add-opens=javafx.graphics/com.sun.javafx.application=ALL-UNNAMED
      --add-exports=javafx.graphics/com.sun.glass.ui=ALL-UNNAMED
      --add-opens=javafx.graphics/com.sun.scenario.animation=wordtray.app
      --add-exports=javafx.graphics/com.sun.javafx.tk=wordtray.app
    </test.options>
  </properties>

  <build>
    <resources>
      <resource>
        <directory>main/resources</directory>
      </resource>
      <resource>
        <directory>${root}/resources/fonts</directory>
        <targetPath>wordtray/app/theme</targetPath>
      </resource>
      <resource>
        <directory>${root}/resources/sounds</directory>
        <targetPath>wordtray/app/effects</targetPath>
      </resource>
      <resource>
        <directory>${root}/resources/icon</directory>
        <targetPath>wordtray/app/shell</targetPath>
        <includes>
          <include>*.png</include>
        </includes>
      </resource>
    </resources>
  </build>

  <profiles>
    <profile>
      <id>play</id>
      <properties>
        <args/>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>java</executable>
                  <workingDirectory>${session.executionRootDirectory}</workingDirectory>
                  <commandlineArgs>
                    --enable-native-access=javafx.graphics,org.xerial.sqlitejdbc
                    --module-path %classpath --module wordtray.app/wordtray.app.Launcher ${args}
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
